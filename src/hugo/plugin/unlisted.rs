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
        let page = file.is_page().then(|| file.read().ok())??;
        if !page.builds("list", &["never", "local", "false"])
            || page.builds("render", &["never", "link", "false"])
        {
            return None;
        }
        let time =
            keys.iter().find_map(|key| date::parse(page.own(key)?.node.text()?, zone).ok())?.time;
        (time.timestamp() > now).then(|| Listed {
            file: file.on_disk.clone(),
            publish_time: Some(date::format(&time)),
            expiry_time: None,
            draft: page.is("draft"),
        })
    };
    content.files.par_iter().filter_map(row).collect()
}
