//! How the web client is served. The tests under web/ play it in a browser.

use serde_json::json;

use crate::harness::Server;

#[tokio::test]
async fn the_page_and_all_that_it_names_are_served_under_a_strict_policy() {
    let server = Server::start().await;
    let visitor = server.anonymous();
    let page = visitor.get("/").await;
    assert_eq!(
        page.header("content-type"),
        Some("text/html; charset=utf-8")
    );
    let policy = page.header("content-security-policy").unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));

    for (ending, kind) in [(".js", "javascript"), (".css", "css"), (".svg", "svg")] {
        let values = page.text.split('"');
        let names: Vec<_> = values.filter(|value| value.ends_with(ending)).collect();
        assert!(!names.is_empty(), "the page names no {ending} file");
        for name in names {
            let file = visitor.get(&format!("/{name}")).await;
            assert_eq!(file.status, 200, "{name}");
            assert!(file.header("content-type").unwrap().contains(kind));
            assert_eq!(file.header("x-content-type-options"), Some("nosniff"));
        }
    }
}

#[tokio::test]
async fn a_file_is_sent_again_only_when_its_tag_differs() {
    let server = Server::start().await;
    let visitor = server.anonymous();
    let first = visitor.get("/js/main.js").await;
    let tag = first.header("etag").unwrap();

    // A proxy that compresses makes the tag weak.
    for cached in [tag.to_owned(), format!("\"other\", W/{tag}")] {
        let returning = visitor.with_header("If-None-Match", &cached);
        let again = returning.get("/js/main.js").await;
        assert_eq!((again.status, again.text.as_str()), (304, ""));
        assert_eq!(returning.get("/js/routes.js").await.status, 200);
    }
}

#[tokio::test]
async fn nothing_else_is_served() {
    let server = Server::start().await;
    let visitor = server.anonymous();
    for path in ["/package.json", "/js", "/js/missing.js", "/css/%2e%2e%2f"] {
        visitor.get(path).await.problem(404, "not_found");
    }
    let posted = visitor.post("/", json!({})).await;
    posted.problem(405, "method_not_allowed");
}
