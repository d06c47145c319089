//! Changes the tags of finished HTML, for an article that is shown at another address.

use super::{Tag, tags};
use crate::source::Span;

/// `change` adds to a list, in any order, what in a tag is to be replaced and by what.
pub fn rewrite(html: &str, mut change: impl FnMut(&Tag, &mut Vec<(Span, String)>)) -> String {
    let mut changes = Vec::new();
    tags(html).for_each(|tag| change(&tag, &mut changes));
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut changed, mut at) = (String::with_capacity(html.len()), 0);
    for (span, with) in changes {
        changed.extend([&html[at..span.start], &with]);
        at = span.end;
    }
    changed + &html[at..]
}
