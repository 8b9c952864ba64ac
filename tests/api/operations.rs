use crate::harness::Server;

#[tokio::test]
async fn a_new_instance_is_alive_and_ready() {
    let server = Server::start().await;
    for path in ["/healthz", "/readyz"] {
        assert_eq!(
            server.anonymous().get(path).await.expect(200)["status"],
            "ok"
        );
    }
}
