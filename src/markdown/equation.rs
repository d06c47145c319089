//! Writes formulas, and the references in them.

use super::article::{Fill, Formula, LinkKind, Shown};
use super::block::BlockKind;
use super::edits::{Place, Rewrite};
use super::formulas;
use super::writer::Writer;
use crate::diagnostic::Diagnostic;
use crate::maths::{Markup, Reader};
use crate::source::Span;
use crate::url;

/// The signs with which no line should start.
const TRAILING: &str = ".,;:!?)]-“”’，．。；：）";

impl Writer<'_> {
    /// A formula from the text, whose LaTeX is as long as its `span` unless that is empty.
    pub(super) fn formula_in_text(&mut self, tex: &str, span: Span, is_display: bool) {
        if self.source.text()[span.clone()].starts_with('~') {
            self.plain_text("\u{a0}");
            self.replace(span.start..span.start + 1, "&nbsp;");
            return self.formula_in_text(&tex[1..], span.start + 1..span.end, is_display);
        }
        let (start, index) = (self.mark(), self.article.formulas.len());
        let references = self.labels_used.len();
        self.formula(tex, is_display, |at| (span.start + at).min(span.end));
        let written = &self.article.html[self.since(start).html];
        if written.is_empty() && self.labels_used.len() > references {
            self.carry(span, start);
        } else if index < self.article.formulas.len() {
            self.edit(span, Rewrite::Formula(index, self.place()));
        }
    }

    /// A `math` fence at `span`. It stays as it is for Hugo, unless it refers to something.
    pub(super) fn formula_in_fence(
        &mut self,
        tex: &str,
        span: &Span,
        locate: impl Fn(usize) -> usize,
    ) {
        let (index, references) = (self.article.formulas.len(), self.labels_used.len());
        self.formula(tex, true, locate);
        if self.labels_used.len() > references {
            self.edit(self.trimmed(span), Rewrite::Formula(index, Place::Fence));
        }
    }

    /// `locate` turns an offset in `tex` into one in the source.
    pub(super) fn formula(&mut self, tex: &str, is_display: bool, locate: impl Fn(usize) -> usize) {
        let reader = self.maths.get_or_insert_with(|| Reader::new(self.context.macros));
        let mut formula = match reader.read(tex, is_display) {
            Ok(formula) => formula,
            Err(fault) => {
                return self
                    .refuse(locate(fault.span.start)..locate(fault.span.end), fault.problem);
            }
        };
        let span = locate(0)..locate(tex.len());
        let typed =
            Formula { span: span.clone(), tex: tex.trim().into(), is_display: formula.is_display };
        // A title may be shown in another page, which lacks the commands that this one defines.
        let defines = |earlier: &Formula| formulas::may_define(&earlier.tex, tex);
        if self.is_carried || (self.title.is_some() && !self.article.formulas.iter().any(defines)) {
            formula.markup.set_alternative(&typed.tex);
        }
        self.article.formulas.push(typed);
        if formula.is_display {
            self.open_block(BlockKind::Formula, span.clone());
            self.push("<span class=\"math-block\" tabindex=\"0\">");
        }
        // Browsers would break the line between a formula and its full stop. The same element
        // scrolls a matrix in Firefox.
        let after = self.source.text().get(span.end..).unwrap_or_default();
        let is_joined = !formula.is_display
            && !formula.text.is_empty()
            && (formula.is_wide || after.starts_with(|next| TRAILING.contains(next)));
        self.push(if is_joined { "<span class=\"joined\">" } else { "" });
        self.markup(&formula.markup, &span);
        self.push(if is_joined { "</span>" } else { "" });
        self.article.has_maths |= !formula.text.is_empty();
        self.plain.extend([" ", &formula.text, " "]);
        if let Some(title) = &mut self.title {
            title.text += &formula.text;
        }
        for label in formula.labels {
            let block = self.open_block(BlockKind::Equation(label.number.into()), span.clone());
            self.identify(block, &label.id, &span);
            self.close_block();
        }
        if formula.is_display {
            self.push("</span>");
            self.close_block();
        }
    }

    fn markup(&mut self, markup: &Markup, span: &Span) {
        let mut at = 0;
        for reference in &markup.references {
            let (open, close) =
                if reference.is_nested { ("<mtext>", "</mtext>") } else { ("", "") };
            self.push_also_to_title(&[&markup.html[at..reference.at], open].concat());
            let target = format!("#{}", url::encode(&reference.label).replace("%3A", ":"));
            let link = self.add_link(target, "", LinkKind::Plain, span.clone());
            self.labels_used.push((link, reference.label.clone()));
            let shown = if reference.in_brackets { Shown::Bracketed } else { Shown::Number };
            // A screen reader takes a formula as one piece, and could not reach a link in it.
            self.reference(link, shown, !reference.is_nested);
            self.push_also_to_title(close);
            at = reference.at;
        }
        self.push_also_to_title(&markup.html[at..]);
    }

    fn push_also_to_title(&mut self, html: &str) {
        self.push(html);
        if let Some(title) = &mut self.title {
            title.html += html;
        }
    }

    /// The name of a link's target, which with `is_link` also leads there.
    pub(super) fn reference(&mut self, link: usize, shown: Shown, is_link: bool) {
        if let Some(title) = &mut self.title {
            title.slots.push((title.html.len(), Fill::Name(link, shown)));
        }
        if self.in_link || !is_link {
            return self.slot(Fill::Name(link, shown));
        }
        for fill in [Fill::ReferenceStart(link), Fill::Name(link, shown), Fill::LinkEnd(link)] {
            self.slot(fill);
        }
    }

    /// A label may follow its use, so this waits for the end of the article.
    pub(super) fn check_labels(&mut self) {
        for (link, label) in std::mem::take(&mut self.labels_used) {
            if !self.article.anchors.contains(&label) {
                let problem = Diagnostic::error(format!("nothing in this page has the label `{label}`"))
                    .suggest(&label, self.article.ids())
                    .help(format!("write `\\label{{{label}}}` in its equation; for another page, write `[](other.md#{label})`"));
                self.refuse(self.article.links[link].span.clone(), problem);
                // The check of links would report it again.
                self.article.links[link].target.clear();
            }
        }
    }
}
