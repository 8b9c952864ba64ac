//! actix reads the rest of a chunked body that was dropped unfinished, for as long as its client
//! likes. If the body is still held when the response ends, it closes the connection instead.

use std::{
    cell::RefCell,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll},
};

use actix_web::{
    HttpMessage, HttpResponse,
    body::{BodySize, BoxBody, MessageBody},
    dev::{Payload, ServiceRequest},
    http::header::TRANSFER_ENCODING,
    web::Bytes,
};
use futures_util::{StreamExt, stream};

pub struct ChunkedBody(Rc<RefCell<Payload>>);

impl ChunkedBody {
    /// Takes hold of the request's body if it is chunked. The handler can still read it.
    pub fn of(request: &mut ServiceRequest) -> Option<Self> {
        request.headers().get(TRANSFER_ENCODING)?;
        let body = Self(Rc::new(RefCell::new(request.take_payload())));
        let lent = Rc::clone(&body.0);
        let payload = stream::poll_fn(move |cx| lent.borrow_mut().poll_next_unpin(cx));
        request.set_payload(Payload::Stream {
            payload: payload.boxed_local(),
        });
        Some(body)
    }

    pub fn hold_until_sent(self, response: &mut HttpResponse) {
        let plain = std::mem::replace(response, HttpResponse::Ok().finish());
        *response = plain.map_body(|_, body| Holding { body, _held: self }.boxed());
    }
}

struct Holding {
    body: BoxBody,
    _held: ChunkedBody,
}

impl MessageBody for Holding {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.body).poll_next(cx)
    }
}
