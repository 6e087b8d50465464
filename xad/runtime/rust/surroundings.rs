//! Whether a function is free, or in an `impl` or a trait. An attribute is not told, and the two
//! are called in different ways, so the source file is read.

use crate::{find_word, flat, inside, text};
use proc_macro::{Delimiter, Span, TokenTree};
use std::path::PathBuf;

const SENTINEL: &str = "xad_attribute_is_here";

pub enum Surroundings {
    Free,
    /// In an inherent `impl`, or in a trait.
    Associated,
    /// In an `impl` of this trait.
    Implementing(String),
}

/// Stands in for the methods that `Span` has had since Rust 1.88.
#[allow(dead_code)]
trait OlderSpan: Sized {
    fn local_file(&self) -> Option<PathBuf> {
        None
    }
    fn line(&self) -> usize {
        1
    }
    fn column(&self) -> usize {
        1
    }
}

impl OlderSpan for Span {}

/// The tokens of the file, with `SENTINEL` before the attribute.
fn marked_source() -> Option<Vec<TokenTree>> {
    let span = Span::call_site();
    let mut source = std::fs::read_to_string(span.local_file()?).ok()?;
    let line: usize = source.split_inclusive('\n').take(span.line() - 1).map(str::len).sum();
    let column = source[line..].char_indices().nth(span.column() - 1)?.0;
    source.insert_str(line + column, &format!(" {SENTINEL} "));
    Some(flat(source.parse().ok()?))
}

/// What stands before the innermost braces around `SENTINEL`. `outer` is that for `tokens`.
fn header(tokens: &[TokenTree], outer: &[TokenTree]) -> Option<Vec<TokenTree>> {
    let mut start = 0;
    for (at, token) in tokens.iter().enumerate() {
        let is_block = inside(token, Delimiter::Brace).is_some();
        match token {
            TokenTree::Group(group) => {
                let around = if is_block { &tokens[start..at] } else { outer };
                if let Some(found) = header(&flat(group.stream()), around) {
                    return Some(found);
                }
            }
            _ if token.to_string() == SENTINEL => return Some(outer.to_vec()),
            _ => {}
        }
        if is_block || token.to_string() == ";" {
            start = at + 1;
        }
    }
    None
}

fn mentions(tokens: &[TokenTree], word: &str) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Group(group) => mentions(&flat(group.stream()), word),
        token => token.to_string() == word,
    })
}

impl Surroundings {
    /// For the function `item`, which the attribute that is being expanded stands on.
    pub fn of(item: &[TokenTree], has_receiver: bool) -> Surroundings {
        let header = marked_source().and_then(|source| header(&source, &[])).unwrap_or_default();
        let first = |word| find_word(&header, word).filter(|&at| find_word(&header[..at], "fn").is_none());
        if let (Some(start), Some(end)) = (first("impl"), find_word(&header, "for")) {
            let after = &header[start + 1..end];
            let has_generics = after.first().is_some_and(|token| token.to_string() == "<");
            let generics = crate::find(after, |_| has_generics).map_or(0, |at| at + 1);
            if !text(after).contains('$') && find_word(after, "where").is_none() {
                return Surroundings::Implementing(text(&after[generics..]));
            }
        }
        let uses_self = has_receiver || mentions(item, "Self") && !mentions(item, "impl");
        if uses_self || first("impl").or(first("trait")).is_some() {
            return Surroundings::Associated;
        }
        Surroundings::Free
    }

    /// What stands before the function's name in a call from its neighbour.
    pub fn path(&self) -> String {
        match self {
            Surroundings::Free => String::new(),
            Surroundings::Associated => "Self::".to_owned(),
            Surroundings::Implementing(name) => format!("<Self as {name}>::"),
        }
    }

    /// An item that compiles only where a free function can stand. Without it, a wrong answer from
    /// `of` could have a free function of the same name differentiated.
    pub fn proof(&self) -> &str {
        if let Surroundings::Free = self { "const _: () = ();" } else { "" }
    }
}
