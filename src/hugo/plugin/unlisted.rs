//! Future pages that `hugo list` leaves out, because their front matter keeps them off all lists.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::content::{Content, File};
use super::hugo::Listed;
use crate::site::date;

/// The rows that Hugo would print, as far as a page's own `keys` tell.
pub fn future(content: &Content, keys: &[String], zone: &TimeZone, now: Timestamp) -> Vec<Listed> {
    let row = |file: &File| {
        let has_build = |bytes: &[u8]| memchr::memmem::find(bytes, b"build").is_some();
        let page = file.read_if(has_build).ok()??;
        let build = page.own("build").or_else(|| page.own("_build"))?;
        let is = |key, values: &[&str]| {
            build
                .node
                .entry(key)
                .and_then(|it| it.node.text())
                .is_some_and(|it| values.contains(&it))
        };
        if !is("list", &["never", "local", "false"]) || is("render", &["never", "link", "false"]) {
            return None;
        }
        let time =
            keys.iter().find_map(|key| date::parse(page.own(key)?.node.text()?, zone).ok())?.time;
        (time.timestamp() > now).then(|| Listed {
            file: file.on_disk.clone(),
            publish_time: Some(date::format(&time)),
            draft: page.is("draft"),
        })
    };
    content.files.par_iter().filter_map(row).collect()
}
