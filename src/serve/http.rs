//! Answers the preview's requests. A path only ever selects an output; it never names a file.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tiny_http::{Header, Method, Request, Response, ResponseBox, Server};

use super::range;
use super::state::{Good, Snapshot, State};
use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::html::escape;
use crate::site::check::{Item, not_found_address};
use crate::url;
use crate::watch::SAVE_TIME;
use crate::write::{Content, Made};

const RELOAD: &str = include_str!("assets/reload.js");
const RELOAD_TAG: &str = include_str!("assets/reload.html");
const RELOAD_STYLE: &str = include_str!("assets/reload.css");
const NO_BUILD: &str = include_str!("assets/no-build.html");
/// A browser gives up on a request that stays unanswered for much longer.
const LONG_POLL: Duration = Duration::from_secs(20);
/// So long a request waits for a save to be built. Then it gets the build before.
const MAX_WAIT: Duration = Duration::from_secs(1);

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
    let host = header(request, "Host").unwrap_or_default();
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |parts| parts.0);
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
            let round = state.round_after(query.parse().unwrap_or(0), LONG_POLL);
            let Snapshot { good, errors } = &*state.now();
            let build = good.as_ref().map_or("", |good| &good.id);
            send(
                200,
                "json",
                json!({ "round": round, "build": build, "errors": errors }).to_string(),
            )
        }
        _ => page(&state.settled(MAX_WAIT), path, header(request, "Range")),
    }
}

fn header<'a>(request: &'a Request, name: &'static str) -> Option<&'a str> {
    let found = request.headers().iter().find(|header| header.field.equiv(name));
    found.map(|header| header.value.as_str())
}

fn page(snapshot: &Snapshot, path: &str, range: Option<&str>) -> ResponseBox {
    let Some(good) = &snapshot.good else { return failure(&snapshot.errors, "") };
    let (base, decoded) = (url::decode(snapshot.base_path()), url::decode(path));
    let redirect = |to: &str| with_header(send(302, "txt", ""), "Location", &url::encode(to));
    let found = decoded.strip_prefix(&*base).map(|address| (address, url::file(address)));
    match found {
        Some((_, file)) if good.get(&file).is_some() => send_output(good, &file, 200, range),
        Some((address, _)) if good.get(&format!("{address}/index.html")).is_some() => {
            redirect(&format!("{decoded}/"))
        }
        None if decoded == "/" || *base == format!("{decoded}/") => redirect(&base),
        _ => match good.moved.follow(&decoded, good.build.renderer.site()) {
            Some(new) => redirect(&new),
            None => send_output(good, &not_found(good, decoded.strip_prefix(&*base)), 404, None),
        },
    }
}

/// The 404 page of the address's language, or else the site's.
fn not_found(good: &Good, address: Option<&str>) -> String {
    let site = good.build.renderer.site();
    let is_its = |&language: &usize| {
        address.is_some_and(|address| address.starts_with(&site.config.prefix(language)))
    };
    (1..site.config.languages.len())
        .find(is_its)
        .map(|language| not_found_address(site, language))
        .filter(|file| good.get(file).is_some())
        .unwrap_or_else(|| not_found_address(site, 0))
}

fn send_output(good: &Good, file: &str, status: u16, range: Option<&str>) -> ResponseBox {
    let item = good.build.renderer.checked.addresses.get(file).map(|(_, item)| item);
    let is_page = matches!(item, Some(Item::Page(..) | Item::Slides(_) | Item::NotFound(_)));
    let extension = crate::files::paths::extension(file);
    let sent = |part: io::Result<ResponseBox>| match part {
        Ok(response) => typed(response, extension),
        Err(cause) => failure(&format!("cannot read {file}: {cause}"), &good.id),
    };
    match good.get(file).as_ref().map(|content| make(content, &good.build.files)) {
        Some(Ok(Made::Bytes(html))) if is_page => {
            send(status, "html", with_reload(&String::from_utf8_lossy(&html), &good.id))
        }
        Some(Ok(Made::Bytes(bytes))) => sent(part(Cursor::new(bytes.into_owned()), status, range)),
        Some(Ok(Made::File(path))) => {
            sent(File::open(path).and_then(|file| part(file, status, range)))
        }
        Some(Err(problem)) => failure(&problem.to_string(), &good.id),
        None => send(404, "txt", "Not found.\n"),
    }
}

/// A copied file is read only now, when it may be between the two steps of a save.
fn make<'a>(content: &'a Content, files: &Files) -> Result<Made<'a>, Diagnostic> {
    let Content::Copy(path) = content else { return content.make(files) };
    let file = files.root().join(path);
    if !file.metadata().is_ok_and(|found| found.len() > 0) {
        std::thread::sleep(SAVE_TIME);
    }
    // Not `Content::make`, which would read a whole video for each part of it.
    Ok(Made::File(file))
}

/// The whole body with this status, or the part that a `Range` header asks for.
fn part(
    mut body: impl Read + Seek + Send + 'static,
    status: u16,
    range: Option<&str>,
) -> io::Result<ResponseBox> {
    let length = body.seek(SeekFrom::End(0))?;
    let (status, bytes, named) = match range.and_then(|header| range::parse(header, length)) {
        None => (status, 0..length, None),
        Some(bytes) if bytes.is_empty() => (416, 0..0, Some("*".into())),
        Some(bytes) => (206, bytes.clone(), Some(format!("{}-{}", bytes.start, bytes.end - 1))),
    };
    body.seek(SeekFrom::Start(bytes.start))?;
    let size = bytes.end - bytes.start;
    let response = Response::empty(status).with_data(body.take(size), usize::try_from(size).ok());
    let response = with_header(response.boxed(), "Accept-Ranges", "bytes");
    Ok(match named {
        Some(named) => with_header(response, "Content-Range", &format!("bytes {named}/{length}")),
        None => response,
    })
}

fn with_reload(html: &str, build: &str) -> String {
    let (before, after) = html.split_at(html.rfind("</body>").unwrap_or(html.len()));
    [before, &RELOAD_TAG.replace("BUILD", build), after].concat()
}

fn failure(errors: &str, build: &str) -> ResponseBox {
    send(500, "html", with_reload(&NO_BUILD.replace("ERRORS", &escape(errors)), build))
}

fn send(status: u16, extension: &str, body: impl Into<Vec<u8>>) -> ResponseBox {
    typed(Response::from_data(body).with_status_code(status).boxed(), extension)
}

fn typed(response: ResponseBox, extension: &str) -> ResponseBox {
    let kind = mime_guess::from_ext(extension).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    with_header(response, "Content-Type", &format!("{kind}{charset}"))
}

fn with_header(mut response: ResponseBox, name: &str, value: &str) -> ResponseBox {
    if let Ok(header) = Header::from_bytes(name, value) {
        response.add_header(header);
    }
    response
}
