//! gzip, for the answers that are large. It is not a middleware, so that a file is compressed only
//! once, and a replay's reader pays for compressing it.

use std::io::Read;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder,
    http::header::{AcceptEncoding, ContentEncoding, Encoding, VARY},
    web::Bytes,
};
use flate2::{Compression, bufread::GzEncoder};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coding {
    Plain,
    Gzip,
}

impl Coding {
    pub fn accepted_by(request: &HttpRequest) -> Self {
        let offered = [Encoding::gzip(), Encoding::identity()];
        let accepted = request.get_header::<AcceptEncoding>();
        match accepted.and_then(|accepted| accepted.negotiate(offered.iter())) {
            Some(chosen) if chosen == Encoding::gzip() => Self::Gzip,
            _ => Self::Plain,
        }
    }

    pub fn encode(self, plain: Vec<u8>) -> Bytes {
        if self == Self::Plain {
            return plain.into();
        }
        let mut packed = Vec::new();
        let mut encoder = GzEncoder::new(plain.as_slice(), Compression::new(3));
        encoder
            .read_to_end(&mut packed)
            .expect("memory can be read");
        packed.into()
    }

    pub fn respond(self, response: &mut HttpResponseBuilder, encoded: Bytes) -> HttpResponse {
        if self == Self::Gzip {
            response.insert_header(ContentEncoding::Gzip);
        }
        response
            .insert_header((VARY, "Accept-Encoding"))
            .body(encoded)
    }
}
