//! What else happens around a game: reports, voids, friends, inboxes and reviews.

use reqwest::Method;
use serde_json::json;

use super::{player::Player, rig::ADMIN_TOKEN};

impl Player<'_> {
    pub(super) async fn report_and_void(&mut self, id: &str) {
        if !self.is_finished(id).await {
            return;
        }
        self.post("/v1/reports", &json!({"session_id": id}))
            .await
            .expect(201);
        self.acknowledged.borrow_mut().reports += 1;
        let path = format!("/v1/admin/sessions/{id}/void");
        let why = json!({"reason": "among faults"}).to_string();
        self.insist(ADMIN_TOKEN, Method::POST, &path, &why)
            .await
            .expect(200);
        self.acknowledged.borrow_mut().voids += 1;
    }

    pub(super) async fn befriend_and_review(&mut self, id: &str) {
        let recent = self.get("/v1/me/recent-players").await.expect(200);
        if let Some(other) = recent["items"][0]["player_id"].as_str() {
            let path = format!("/v1/me/friends/{other}");
            self.insist(&self.token.clone(), Method::PUT, &path, "")
                .await
                .expect(200);
            let friends = self.get("/v1/me/friends?limit=100").await;
            assert_eq!(friends.text.matches(other).count(), 1, "{friends:?}");
        }
        self.get("/v1/me/inbox").await.expect(200);
        if self.is_finished(id).await {
            self.get(&format!("/v1/sessions/{id}/review"))
                .await
                .expect(200);
        }
    }

    async fn is_finished(&mut self, id: &str) -> bool {
        self.get(&format!("/v1/sessions/{id}")).await.expect(200)["status"] == "finished"
    }
}
