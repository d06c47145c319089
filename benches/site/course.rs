//! Generates a course from a seed: pages of about 6 KB in sections, with tags and listings.

use std::fmt::Write;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const SYLLABLES: [&str; 24] = [
    "ab", "be", "da", "ein", "er", "fol", "ge", "grö", "hin", "ich", "kno", "lau", "men", "nach",
    "or", "pro", "ri", "sor", "ße", "ten", "um", "ver", "wert", "zei",
];
const VOCABULARY: usize = 20_000;
const LISTINGS: [(&str, &str); 4] = [
    ("java", include_str!("listings/java.txt")),
    ("python", include_str!("listings/python.txt")),
    ("c", include_str!("listings/c.txt")),
    ("javascript", include_str!("listings/javascript.txt")),
];
const SORTS: [&str; 3] = ["insertion-sort", "selection-sort", "shell-sort"];
const DRAWN: [&str; 4] = ["avl-tree", "heap-sort", "dijkstra", "search-tree"];
const FORMULAS: [&str; 5] = [
    r"$\sum_{i=1}^{NUMBER} i^2 \le n^3$",
    r"$T(n) = NUMBER\,T(\lfloor n/2 \rfloor) + \Theta(n \log n)$",
    r"$$\frac{\sqrt{x_{NUMBER}}}{1 + e^{-x}} \in \mathbb{R}$$",
    r"$$\begin{pmatrix} a & NUMBER \\ 0 & \lambda \end{pmatrix}^k$$",
    r"$$f(n) = \begin{cases} 1 & n < NUMBER \\ f(n-1) & \text{sonst} \end{cases}$$",
];

/// What each page has beside its text.
#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    None,
    Sort,
    Figure,
    /// Ten of them.
    Formulas,
    /// A theorem, and references to five on other pages.
    References,
    Slides,
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub pages: usize,
    pub sections: usize,
    pub listings: bool,
    pub extra: Extra,
    /// Images beside each page.
    pub images: usize,
    /// How many times a page has its five headings with all below them.
    pub length: usize,
}

impl Shape {
    pub const fn course(pages: usize) -> Self {
        Self { pages, sections: 20, listings: true, extra: Extra::None, images: 0, length: 1 }
    }

    pub fn path(&self, page: usize) -> String {
        format!("teil-{}/seite-{page}", page % self.sections)
    }

    pub fn write(&self, content: &Path) {
        let mut author = Author(Pcg64::seed_from_u64(1));
        for section in 0..self.sections {
            let index = format!("---\ntitle: Teil {section}\nweight: {}\n---\n", section + 1);
            super::write(&content.join(format!("teil-{section}/_index.md")), index);
        }
        for page in 0..self.pages {
            let mut text = author.page(self, page);
            for image in 0..self.images {
                let name = format!("bild-{page}-{image}.png");
                let mut bytes = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x03\0\0\0\x02\0".to_vec();
                bytes.extend((0..12_000).flat_map(|_| author.0.random::<u64>().to_le_bytes()));
                super::write(&content.join(self.path(page)).with_file_name(&name), bytes);
                _ = writeln!(text, "\n![{}]({name})", author.words(3));
            }
            super::write(&content.join(self.path(page) + ".md"), text);
        }
    }
}

struct Author(Pcg64);

impl Author {
    /// Few words are common and many are rare, as in real text.
    fn word(&mut self) -> String {
        let rank = (VOCABULARY as f64).powf(self.0.random()) as usize;
        let digits = std::iter::successors(Some(rank), |rest| {
            Some(rest / SYLLABLES.len()).filter(|&left| left > 0)
        });
        digits.map(|rest| SYLLABLES[rest % SYLLABLES.len()]).collect()
    }

    fn words(&mut self, count: usize) -> String {
        (0..count).map(|_| self.word()).collect::<Vec<_>>().join(" ")
    }

    fn paragraph(&mut self) -> String {
        let [a, b, c, d, e] = [30, 25, 30, 25, 20].map(|count| self.words(count));
        let [strong, emphasis, code, link] = [2, 1, 1, 2].map(|count| self.words(count));
        format!(
            "{a} **{strong}** {b}. {c} *{emphasis}*, `{code}` {d}. [{link}](https://example.org/) {e}.\n\n"
        )
    }

    fn listing(&mut self) -> String {
        let (language, pattern) = LISTINGS[self.0.random_range(0..LISTINGS.len())];
        let mut code = pattern.to_owned();
        for name in ["NAME", "ITEMS", "LIMIT", "TOTAL"] {
            code = code.replace(name, &(self.word().replace(['ö', 'ß'], "") + &name[..1]));
        }
        while code.contains("NUMBER") || code.contains("WORD") {
            code = code.replacen("NUMBER", &self.0.random_range(2..999).to_string(), 1).replacen(
                "WORD",
                &self.word(),
                1,
            );
        }
        format!("```{language}\n{code}```\n\n")
    }

    fn extra(&mut self, shape: &Shape, page: usize) -> String {
        let block = |types: &[&str], size, more| {
            let name = types[page % types.len()];
            format!(
                "```widget\ntype: {name}\ninput: {{random: {size}, seed: {page}}}\n{more}```\n\n"
            )
        };
        let mut number = || self.0.random_range(0..shape.pages);
        match shape.extra {
            Extra::None | Extra::Slides => String::new(),
            Extra::Sort => block(&SORTS, 12, ""),
            Extra::Figure => block(&DRAWN, 8, "as: figure\n"),
            Extra::Formulas => (FORMULAS.iter().cycle().take(10))
                .map(|formula| formula.replace("NUMBER", &number().to_string()) + "\n\n")
                .collect(),
            Extra::References => {
                let links = [(); 5].map(|()| format!("[](/{}.md#satz)", shape.path(number())));
                format!("> [!THEOREM] {{#satz}}\n> Nach {}.\n\n", links.join(", "))
            }
        }
    }

    fn page(&mut self, shape: &Shape, page: usize) -> String {
        let tags = [self.0.random_range(0..20), self.0.random_range(20..40)];
        let mut text = format!(
            "---\ntitle: {} {page}\ndate: 2026-{:02}-{:02}\nweight: {}\ntags: [thema{}, thema{}]\n{}---\n",
            self.words(3),
            page % 12 + 1,
            page % 28 + 1,
            page + 1,
            tags[0],
            tags[1],
            if shape.extra == Extra::Slides { "slides: true\n" } else { "" },
        );
        text += &self.extra(shape, page);
        for part in (0..5).cycle().take(5 * shape.length) {
            text += &format!("## {}\n\n{}", self.words(3), self.paragraph());
            text += &match part {
                0 => (0..5).map(|_| format!("- {}\n", self.words(6))).collect::<String>() + "\n",
                1 => {
                    let rows: String = (0..4)
                        .map(|row| format!("| {} | {row} | {} |\n", self.word(), self.words(3)))
                        .collect();
                    format!("| a | b | c |\n|---|--:|---|\n{rows}\n")
                }
                _ if shape.listings => self.listing(),
                _ => String::new(),
            };
        }
        text
    }
}
