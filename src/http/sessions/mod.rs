//! The session routes.

mod action_request;
pub mod catalog;
mod playing;
pub mod reading;
mod rooms;
mod seating;
mod socket;
mod talking;

use actix_web::{HttpResponse, HttpResponseBuilder, http::header::ContentType};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{examples, idempotency::REPLAYED};
use crate::{json, request_keys::Answer, sessions::Session};

/// The busiest route is first, since they are tried in order.
pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(playing::send_action)
        .service(seating::create_session)
        .service(seating::join_session)
        .service(reading::get_session)
        .service(playing::list_hints)
        .service(socket::open_socket)
        .service(reading::get_replay)
        .service(seating::request_rematch)
        .service(seating::find_match)
        .service(reading::list_my_sessions)
        .service(catalog::list_games)
        .service(playing::check_action)
        .service(reading::get_review)
        .service(reading::list_my_history)
        .service(rooms::create_room)
        .service(rooms::get_room)
        .service(rooms::preview_invite)
        .service(talking::send_emote)
        .service(talking::invite_friend)
        .service(talking::list_emotes);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct SessionPath {
    /// The session's id.
    pub id: Uuid,
}

pub(super) fn respond(mut response: HttpResponseBuilder, answer: Answer<Session>) -> HttpResponse {
    if answer.replayed {
        response.insert_header(REPLAYED);
    }
    response
        .insert_header(ContentType::json())
        .body(json::text(&answer.body))
}
