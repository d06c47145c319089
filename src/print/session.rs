//! One running browser that prints page after page, as starting it takes longer than printing.
//!
//! It takes its orders through pipes. A debugging port would be open to all users of the machine.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Finish, TIME_LIMIT};
use crate::url;

/// The browser expects its pipes as files 3 and 4, which `Command` cannot set.
const WITH_PIPES: &str = r#"exec "$0" "$@" --remote-debugging-pipe 3<&0 4>&1 </dev/null >&2"#;

pub struct Session {
    browser: Child,
    messages: Receiver<Value>,
    /// The tab that prints, once there is one.
    tab: Option<Value>,
    calls: u64,
    /// Names the page that the tab has loaded last.
    loaded: Value,
}

impl Session {
    pub fn start(browser: Command, log: &Path) -> io::Result<Self> {
        let mut browser = Command::new("/bin/sh")
            .args(["-c", WITH_PIPES])
            .arg(browser.get_program())
            .args(browser.get_args())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(log)?)
            .spawn()?;
        let replies = BufReader::new(browser.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let (sender, messages) = mpsc::channel();
        // Only a channel can be read with a time limit.
        std::thread::spawn(move || {
            let parsed =
                replies.split(0).map_while(|text| serde_json::from_slice(&text.ok()?).ok());
            parsed.map(|message| sender.send(message)).all(|sent| sent.is_ok())
        });
        let mut session = Self { browser, messages, tab: None, calls: 0, loaded: Value::Null };
        let target = session.call("Target.createTarget", json!({ "url": "about:blank" }))?;
        let wanted = json!({ "targetId": target["targetId"], "flatten": true });
        session.tab = Some(session.call("Target.attachToTarget", wanted)?["sessionId"].take());
        session.call("Inspector.enable", json!({}))?;
        session.call("Page.enable", json!({}))?;
        session.call("Page.setLifecycleEventsEnabled", json!({ "enabled": true }))?;
        Ok(session)
    }

    pub fn pdf(&mut self, page: &Path, finish: Finish) -> io::Result<Vec<u8>> {
        let path = url::encode(&std::path::absolute(page)?.to_string_lossy());
        let opened = self.call("Page.navigate", json!({ "url": format!("file://{path}") }))?;
        if let Some(cause) = opened["errorText"].as_str() {
            return Err(io::Error::other(cause));
        }
        while self.loaded != opened["loaderId"] {
            self.next()?;
        }
        let options = json!({
            "printBackground": true,
            "preferCSSPageSize": true,
            "generateTaggedPDF": finish == Finish::Tagged,
            "generateDocumentOutline": finish == Finish::Tagged,
            // A script with many images is larger than one message may be.
            "transferMode": "ReturnAsStream",
        });
        let stream = self.call("Page.printToPDF", options)?["stream"].take();
        let mut pdf = Vec::new();
        loop {
            let part = self.call("IO.read", json!({ "handle": stream }))?;
            let data = part["data"].as_str().ok_or(io::ErrorKind::InvalidData)?;
            BASE64_STANDARD.decode_vec(data, &mut pdf).map_err(io::Error::other)?;
            if part["eof"] == true {
                return self.call("IO.close", json!({ "handle": stream })).map(|_| pdf);
            }
        }
    }

    fn call(&mut self, method: &str, params: Value) -> io::Result<Value> {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(tab) = &self.tab {
            call["sessionId"] = tab.clone();
        }
        let pipe = self.browser.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        pipe.write_all(format!("{call}\0").as_bytes())?;
        loop {
            let mut reply = self.next()?;
            if reply["id"] == self.calls {
                let refusal = reply["error"]["message"].as_str().map(io::Error::other);
                return refusal.map_or_else(|| Ok(reply["result"].take()), Err);
            }
        }
    }

    fn next(&mut self) -> io::Result<Value> {
        let message = self.messages.recv_timeout(TIME_LIMIT).map_err(io::Error::other)?;
        if message["method"] == "Inspector.detached"
            || message["method"] == "Inspector.targetCrashed"
        {
            return Err(io::ErrorKind::ConnectionAborted.into());
        }
        if message["method"] == "Page.lifecycleEvent" && message["params"]["name"] == "load" {
            self.loaded = message["params"]["loaderId"].clone();
        }
        Ok(message)
    }
}

impl Drop for Session {
    /// A browser that is asked to close ends its helpers too, and leaves its profile alone.
    fn drop(&mut self) {
        self.tab = None;
        if self.call("Browser.close", json!({})).is_err() {
            _ = self.browser.kill();
        }
        _ = self.browser.wait();
    }
}
