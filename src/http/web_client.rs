//! The web client and the console, served from the binary.

use std::sync::{Arc, OnceLock};

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, guard,
    http::header::{self, ETag, EntityTag, IfNoneMatch},
    web,
};
use rust_embed::{Embed, EmbeddedFile};

use super::compression::Coding;

#[derive(Embed)]
#[folder = "web/public"]
struct Files;

/// Only our own files may load or run, and no script may parse a string as markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

pub fn routes(cfg: &mut web::ServiceConfig) {
    for name in Files::iter() {
        let path = format!("/{}", name.strip_suffix("index.html").unwrap_or(&name));
        let file = Files::get(&name).expect("a listed file is embedded");
        let gzipped = Arc::new(OnceLock::new());
        let handler = move |request| std::future::ready(serve(&request, &file, &gzipped));
        cfg.service(web::resource(path).guard(guard::Get()).to(handler));
    }
    cfg.route(
        "/console",
        web::get().to(async || web::Redirect::to("console/")),
    );
}

fn serve(
    request: &HttpRequest,
    file: &EmbeddedFile,
    gzipped: &OnceLock<web::Bytes>,
) -> HttpResponse {
    let coding = Coding::accepted_by(request);
    let suffix = if coding == Coding::Gzip { "-gzip" } else { "" };
    let tag = EntityTag::new_strong(const_hex::encode(&file.metadata.sha256_hash()[..16]) + suffix);
    let is_cached = match request.get_header() {
        Some(IfNoneMatch::Items(cached)) => cached.iter().any(|cached| cached.weak_eq(&tag)),
        Some(IfNoneMatch::Any) => true,
        None => false,
    };
    let mut response = if is_cached {
        HttpResponse::NotModified()
    } else {
        HttpResponse::Ok()
    };
    response
        .insert_header(ETag(tag))
        // Browsers ask again each time, so an upgrade never mixes old modules with new ones.
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::REFERRER_POLICY, "no-referrer"))
        .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .insert_header((header::X_FRAME_OPTIONS, "DENY"));
    if is_cached {
        return response.finish();
    }
    let encode = || coding.encode(file.data.to_vec());
    let body = match coding {
        Coding::Plain => encode(),
        Coding::Gzip => gzipped.get_or_init(encode).clone(),
    };
    let kind = format!("{}; charset=utf-8", file.metadata.mimetype());
    coding.respond(response.content_type(kind), body)
}
