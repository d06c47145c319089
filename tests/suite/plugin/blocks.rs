//! Properties of the reader that finds widget blocks among a foreign theme's shortcodes.

use kreide::testing::{Source, blocks};
use proptest::prelude::*;

use crate::support::seeded;

const PIECES: &[&str] = &[
    "{{< a >}}",
    "{{< /a >}}",
    "{{% b x %}}",
    "{{% / b %}}",
    "{{</* a */>}}",
    "{{<",
    ">}}",
    "{{<>}}",
    "```widget",
    "~~~ Widget",
    "```",
    "<!--more-->",
    "\n",
    "\n",
    "\n",
    "    ",
    "\t",
    "> ",
    "- ",
    "ä",
];

#[test]
fn a_fence_that_hugo_would_show_as_code_is_refused() {
    for info in ["widget\u{a0}", "\u{a0}widget", "widget\u{200b}", "Widget"] {
        let mut problems = Vec::new();
        blocks::find(&Source::new("a.md", format!("```{info}\ntype: x\n```")), 0, &mut problems);
        assert!(blocks::may_have_any(format!("```{info}").as_bytes()));
        assert_eq!(problems[0].message, "Hugo would show this widget as code");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_blocks_in_order_and_within_the_page(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..30),
    ) {
        let source = Source::new("a.md", pieces.concat());
        let found = blocks::find(&source, 0, &mut Vec::new());
        prop_assert!(found.is_sorted_by(|a, b| a.start < b.start));
        for block in found {
            prop_assert!(source.text()[block.span.clone()].contains("widget"));
            prop_assert!(block.span.start <= block.start && block.start <= block.span.end);
        }
    }

    #[test]
    fn a_block_in_a_shortcode_reads_the_same_at_any_indentation(
        indentation in " {0,9}",
        lines in prop::collection::vec(" {0,3}[a-zä]{1,5}", 1..4),
    ) {
        let body = lines.join("\n");
        let page = format!("{{{{< tab >}}}}\n```widget\n{body}\n```\n{{{{< /tab >}}}}");
        let page: String = page.lines().map(|line| format!("{indentation}{line}\n")).collect();
        let (source, mut problems) = (Source::new("a.md", page), Vec::new());
        let found = blocks::find(&source, 0, &mut problems);
        let read: Vec<_> = found.iter().map(|block| (block.text.trim_end(), source.position(block.start).0)).collect();
        prop_assert_eq!(read, [(body.as_str(), 3)]);
        prop_assert_eq!(problems, []);
    }
}
