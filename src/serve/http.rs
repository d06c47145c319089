//! Answers the preview's requests. A path only ever selects an output; it never names a file.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tiny_http::{Header, Method, Request, Response, ResponseBox, Server};

use super::state::{Good, Snapshot, State};
use crate::html::escape;
use crate::site::check::Item;
use crate::url;
use crate::write::Made;

const RELOAD: &str = include_str!("assets/reload.js");
const RELOAD_TAG: &str = include_str!("assets/reload.html");
const RELOAD_STYLE: &str = include_str!("assets/reload.css");
const NO_BUILD: &str = include_str!("assets/no-build.html");
/// A browser gives up on a request that stays unanswered for much longer.
const LONG_POLL: Duration = Duration::from_secs(20);

pub fn serve(server: &Server, state: &Arc<State>) {
    for request in server.incoming_requests() {
        let state = state.clone();
        // Each open page keeps one request waiting, so each gets a thread.
        _ = std::thread::Builder::new().spawn(move || {
            let response = with_header(answer(&request, &state), "Cache-Control", "no-store");
            // A reader who has left the page is no error.
            _ = request.respond(response.with_chunked_threshold(usize::MAX));
        });
    }
}

fn answer(request: &Request, state: &State) -> ResponseBox {
    // Another site can point its own name at this machine, and would then read the drafts.
    let host = request
        .headers()
        .iter()
        .find(|it| it.field.equiv("Host"))
        .map_or("", |it| it.value.as_str());
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |it| it.0);
    if !["localhost", "127.0.0.1", "[::1]"].iter().any(|own| own.eq_ignore_ascii_case(name)) {
        return send(403, "txt", "This preview answers only to localhost.\n");
    }
    if !matches!(request.method(), Method::Get | Method::Head) {
        return with_header(send(405, "txt", "This preview is read-only.\n"), "Allow", "GET, HEAD");
    }
    let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
    match path {
        "/.kreide/reload.js" => send(200, "js", RELOAD),
        "/.kreide/reload.css" => send(200, "css", RELOAD_STYLE),
        "/.kreide/state" => {
            let Snapshot { round, good, errors } =
                state.after(query.parse().unwrap_or(0), LONG_POLL);
            let build = good.as_ref().map_or("", |good| &good.id);
            send(
                200,
                "json",
                json!({ "round": round, "build": build, "errors": errors }).to_string(),
            )
        }
        _ => page(&state.now(), path),
    }
}

fn page(snapshot: &Snapshot, path: &str) -> ResponseBox {
    let Some(good) = &snapshot.good else { return failure(&snapshot.errors, "") };
    let (base, decoded) = (url::decode(snapshot.base_path()), url::decode(path));
    let redirect = |to: &str| with_header(send(302, "txt", ""), "Location", &url::encode(to));
    let found = decoded.strip_prefix(&*base).map(|address| (address, url::file(address)));
    match found {
        Some((_, file)) if good.get(&file).is_some() => send_output(good, &file, 200),
        Some((address, _)) if good.get(&format!("{address}/index.html")).is_some() => {
            redirect(&format!("{decoded}/"))
        }
        None if decoded == "/" || *base == format!("{decoded}/") => redirect(&base),
        _ => send_output(good, "404.html", 404),
    }
}

fn send_output(good: &Good, file: &str, status: u16) -> ResponseBox {
    let item = good.build.renderer.checked.addresses.get(file).map(|(_, item)| item);
    let is_page = matches!(item, Some(Item::Page(..) | Item::NotFound));
    let extension = crate::files::paths::extension(file);
    match good.get(file).map(|content| content.make(&good.build.files)) {
        Some(Ok(Made::Bytes(html))) if is_page => {
            send(status, "html", with_reload(&String::from_utf8_lossy(&html), &good.id))
        }
        Some(Ok(Made::Bytes(bytes))) => send(status, extension, bytes),
        Some(Ok(Made::File(path))) => match std::fs::File::open(path) {
            Ok(file) => typed(Response::from_file(file).boxed(), status, extension),
            Err(cause) => failure(&format!("cannot read {file}: {cause}"), &good.id),
        },
        Some(Err(problem)) => failure(&problem.to_string(), &good.id),
        None => send(404, "txt", "Not found.\n"),
    }
}

fn with_reload(html: &str, build: &str) -> String {
    let (before, after) = html.split_at(html.rfind("</body>").unwrap_or(html.len()));
    [before, &RELOAD_TAG.replace("BUILD", build), after].concat()
}

fn failure(errors: &str, build: &str) -> ResponseBox {
    send(500, "html", with_reload(&NO_BUILD.replace("ERRORS", &escape(errors)), build))
}

fn send(status: u16, extension: &str, body: impl Into<Vec<u8>>) -> ResponseBox {
    typed(Response::from_data(body).boxed(), status, extension)
}

fn typed(response: ResponseBox, status: u16, extension: &str) -> ResponseBox {
    let kind = mime_guess::from_ext(extension).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    with_header(response.with_status_code(status), "Content-Type", &format!("{kind}{charset}"))
}

fn with_header(mut response: ResponseBox, name: &str, value: &str) -> ResponseBox {
    if let Ok(header) = Header::from_bytes(name, value) {
        response.add_header(header);
    }
    response
}
