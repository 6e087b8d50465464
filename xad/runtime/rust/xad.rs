//! The attributes of `std::autodiff`, for stable Rust. docs/batching.md is the manual.
//!
//! Each writes a function that makes one request in Enzyme's interface. Every argument, and the
//! room for the result, reaches it as a pointer, so nothing depends on how `...` passes it.

extern crate proc_macro;

mod surroundings;

use proc_macro::{Delimiter, TokenStream, TokenTree};
use surroundings::Surroundings;

/// `#[autodiff_forward(name, [width,] an activity for each input, [that of the result])]`
#[proc_macro_attribute]
pub fn autodiff_forward(settings: TokenStream, item: TokenStream) -> TokenStream {
    expand(false, settings, item)
}

/// `#[autodiff_reverse(name, [width,] an activity for each input, [that of the result])]`
#[proc_macro_attribute]
pub fn autodiff_reverse(settings: TokenStream, item: TokenStream) -> TokenStream {
    expand(true, settings, item)
}

fn expand(is_reverse: bool, settings: TokenStream, mut item: TokenStream) -> TokenStream {
    let made = Function::parse(item.clone())
        .and_then(|function| Request::parse(is_reverse, settings, &function)?.write(&function));
    let text = made.unwrap_or_else(|problem| format!("::core::compile_error!({problem:?});"));
    item.extend(text.parse::<TokenStream>().expect("generated code is balanced"));
    item
}

// Reading

fn text(tokens: &[TokenTree]) -> String {
    tokens.iter().cloned().collect::<TokenStream>().to_string()
}

/// The first place outside angle brackets at which `wanted` holds.
fn find(tokens: &[TokenTree], wanted: impl Fn(&TokenTree) -> bool) -> Option<usize> {
    let (mut depth, mut previous) = (0, ' ');
    tokens.iter().position(|token| {
        let symbol = if let TokenTree::Punct(punct) = token { punct.as_char() } else { ' ' };
        depth += (symbol == '<') as i32 - (symbol == '>' && previous != '-') as i32;
        previous = symbol;
        depth == 0 && wanted(token)
    })
}

fn find_word(tokens: &[TokenTree], word: &str) -> Option<usize> {
    find(tokens, |token| token.to_string() == word)
}

/// What a macro's fragment stands for comes in a group with no brackets.
fn flat(stream: TokenStream) -> Vec<TokenTree> {
    let open = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => flat(group.stream()),
        token => vec![token],
    };
    stream.into_iter().flat_map(open).collect()
}

fn inside(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(flat(group.stream())),
        _ => None,
    }
}

fn list(mut tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let end = find_word(tokens, ",").unwrap_or(tokens.len());
        items.push(&tokens[..end]);
        tokens = &tokens[tokens.len().min(end + 1)..];
    }
    items
}

/// Whether the name of a type shows that it has no enum in it, and nothing that a zero would break.
fn is_plain(kind: &str) -> bool {
    let words = kind.split(|c: char| !c.is_alphanumeric() && c != '_');
    let is_number = |word: &str| {
        let bits = word.trim_start_matches(['f', 'i', 'u']);
        bits.len() + 1 == word.len() && (bits == "size" || bits.parse::<u8>().is_ok())
    };
    let is_count = |word: &str| word.chars().all(|c| c.is_ascii_digit());
    !kind.contains(['&', '*']) && words.into_iter().all(|word| is_number(word) || is_count(word))
}

/// Gives each `impl Trait` in a type a name, and adds that with its bounds to `generics`.
fn name_impl_traits(tokens: &[TokenTree], generics: &mut Vec<String>) -> Vec<TokenTree> {
    let mut named = Vec::new();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        at += 1;
        if let TokenTree::Group(group) = token {
            let inner = name_impl_traits(&flat(group.stream()), generics);
            named.push(proc_macro::Group::new(group.delimiter(), inner.into_iter().collect()).into());
        } else if token.to_string() == "impl" {
            let rest = &tokens[at..];
            let is_end = |end: &usize| [",", ";", ">"].contains(&rest[*end].to_string().as_str());
            let is_balanced = |end: &usize| {
                let bounds = text(&rest[..=*end]).replace("->", "");
                let closing = (rest[*end].to_string() == ">") as usize;
                bounds.matches('<').count() + closing == bounds.matches('>').count()
            };
            let end = (0..rest.len()).filter(is_end).find(is_balanced).unwrap_or(rest.len());
            let name = format!("XadImpl{}", generics.len());
            generics.push(format!("{name}: {}", text(&rest[..end])));
            named.extend(name.parse::<TokenStream>().expect("it is a name"));
            at += end;
        } else {
            named.push(token.clone());
        }
    }
    named
}

#[derive(PartialEq)]
enum Passing {
    Value,
    Reference,
    Pointer,
}

struct Parameter {
    /// As the source spells it, for messages.
    label: String,
    /// In the new function, with its declaration there.
    name: String,
    declaration: String,
    whole: String,
    passing: Passing,
    is_mutable: bool,
    /// What it refers to, or else its type.
    target: String,
    /// For a slice or an array: the type of its elements, and whether it is a slice.
    elements: Option<(String, bool)>,
}

impl Parameter {
    fn parse(number: usize, tokens: &[TokenTree]) -> Parameter {
        let colon = find_word(tokens, ":");
        let pattern = &tokens[..colon.unwrap_or(tokens.len())];
        let is_receiver = find_word(pattern, "self").is_some();
        let receiver = flat(text(tokens).replace("self", "Self").parse().unwrap());
        let whole = match colon {
            Some(colon) => &tokens[colon + 1..],
            None if receiver[0].to_string() == "mut" => &receiver[1..],
            None => &receiver[..],
        };
        let (passing, mut start) = match whole[0].to_string().as_str() {
            "&" => (Passing::Reference, if whole[1].to_string() == "'" { 3 } else { 1 }),
            "*" => (Passing::Pointer, 1),
            _ => (Passing::Value, 0),
        };
        let is_mutable = whole[start].to_string() == "mut";
        start += (is_mutable || passing == Passing::Pointer) as usize;
        let elements = inside(&whole[start], Delimiter::Bracket).map(|inner| {
            let semicolon = find_word(&inner, ";");
            (text(&inner[..semicolon.unwrap_or(inner.len())]), semicolon.is_none())
        });
        let name = if is_receiver { "self".to_owned() } else { format!("x{number}") };
        Parameter {
            label: text(&pattern[pattern.len() - 1..]),
            declaration: if is_receiver { text(tokens) } else { format!("{name}: {}", text(whole)) },
            whole: text(whole),
            target: text(&whole[start..]),
            name,
            passing,
            is_mutable,
            elements,
        }
    }

    fn is_slice(&self) -> bool {
        matches!(self.elements, Some((_, true)))
    }

    /// The type of a pointer of its kind to `target`.
    fn pointer_to(&self, target: &str, is_mutable: bool) -> String {
        let start = match (&self.passing, is_mutable) {
            (Passing::Pointer, false) => "*const",
            (Passing::Pointer, true) => "*mut",
            (_, false) => "&",
            (_, true) => "&mut",
        };
        format!("{start} {target}")
    }
}

struct Function {
    /// Its visibility, and `unsafe` if it is.
    prefix: String,
    name: String,
    generics: String,
    parameters: Vec<Parameter>,
    result: Option<String>,
    bounds: String,
    /// The names of its type and const parameters, as a call gives them.
    arguments: String,
    surroundings: Surroundings,
}

impl Function {
    fn parse(item: TokenStream) -> Result<Function, String> {
        let tokens = flat(item);
        let problem = "this attribute goes on a function";
        let keyword = find_word(&tokens, "fn").ok_or(problem)?;
        let (head, rest) = (&tokens[..keyword], &tokens[keyword + 2..]);
        let open = find(rest, |t| inside(t, Delimiter::Parenthesis).is_some()).ok_or(problem)?;
        let tail = &rest[open + 1..rest.len() - 1];
        let (result, bounds) = tail.split_at(find_word(tail, "where").unwrap_or(tail.len()));
        let mut prefix = String::new();
        if let Some(at) = find_word(head, "pub") {
            let is_scoped = head.get(at + 1).and_then(|t| inside(t, Delimiter::Parenthesis));
            prefix = text(&head[at..at + 1 + is_scoped.is_some() as usize]);
        }
        prefix += if find_word(head, "unsafe").is_some() { " unsafe" } else { "" };
        let parameters = inside(&rest[open], Delimiter::Parenthesis).ok_or(problem)?;
        let declared = list(rest[..open].get(1..open.max(1) - 1).unwrap_or_default());
        let names = declared.iter().filter(|generic| generic[0].to_string() != "'");
        let names = names.map(|generic| generic[(generic[0].to_string() == "const") as usize].to_string());
        let arguments = names.collect::<Vec<_>>().join(", ");
        let mut generics: Vec<String> = declared.iter().map(|generic| text(generic)).collect();
        let parameters = name_impl_traits(&parameters, &mut generics);
        let parameters = list(&parameters).into_iter().enumerate();
        let parameters: Vec<_> = parameters.map(|(n, tokens)| Parameter::parse(n, tokens)).collect();
        Ok(Function {
            prefix,
            name: tokens[keyword + 1].to_string(),
            generics: format!("<{}>", generics.join(", ")),
            surroundings: Surroundings::of(&tokens, parameters.first().is_some_and(|p| p.name == "self")),
            parameters,
            arguments,
            result: result.get(2..).map(text).filter(|result| result != "()"),
            bounds: text(bounds),
        })
    }
}

// Writing

/// A statement that does one `step` of variants.rs to the `kind` at `shadow`, or else panics.
fn match_variants(step: &str, p: &Parameter, kind: &str, value: &str, shadow: &str) -> String {
    format!(
        "::core::assert!(xad_{step}_variants::<{kind}>(({value}).cast(), ({shadow}).cast()) == 0,
         \"a shadow of `{{}}` must have the same variant as its value\", {:?});",
        p.label
    )
}

#[derive(Default)]
struct Request {
    is_reverse: bool,
    name: String,
    width: usize,
    activities: Vec<String>,
    declarations: Vec<String>,
    setup: String,
    /// The arguments of the request, after the function.
    words: Vec<String>,
    /// The parameters of the closure that is differentiated, and the arguments that it passes on.
    received: Vec<(String, &'static str)>,
    passed: Vec<String>,
    /// The type and the value of each adjoint.
    adjoints: Vec<(String, String)>,
    /// What follows the request, to make each derivative a valid value.
    finish: String,
}

/// What the new function uses for types that may have enums in them.
const VARIANTS: &str = include_str!("variants.rs");

const FORWARD: &[&str] = &["Const", "Dual", "DualOnly", "Dualv", "DualvOnly"];
const REVERSE: &[&str] = &["Const", "Active", "ActiveOnly", "Duplicated", "DuplicatedOnly"];

impl Request {
    fn parse(is_reverse: bool, settings: TokenStream, f: &Function) -> Result<Request, String> {
        let mut words: Vec<String> = list(&flat(settings)).into_iter().map(text).collect();
        if words.is_empty() {
            return Err("give the name of the new function first".into());
        }
        let (name, mut width) = (words.remove(0), 1);
        if words.first().is_some_and(|word| !word.starts_with(char::is_alphabetic)) {
            let word = words.remove(0);
            let problem = format!("the width must be a positive number, not {word}");
            width = word.parse().ok().filter(|&width| width > 0).ok_or(problem)?;
        }
        let known = if is_reverse { REVERSE } else { FORWARD };
        if let Some(word) = words.iter().find(|word| !known.contains(&word.as_str())) {
            return Err(format!("`{word}` is not an activity of this mode: use {}", known.join(", ")));
        }
        let needed = f.parameters.len() + f.result.is_some() as usize;
        if words.len() != needed {
            return Err(format!(
                "`{}` needs {needed} activities, one for each input and one for any result, not {}",
                f.name,
                words.len()
            ));
        }
        Ok(Request { is_reverse, name, width, activities: words, ..Request::default() })
    }

    /// Adds an argument of the request, and gives the closure's name for it.
    fn send(&mut self, marker: &str, value: &str, kind: &'static str) -> String {
        self.words.push(format!("{marker}, {value} as {kind}"));
        self.received.push((format!("p{}", self.received.len()), kind));
        format!("p{}", self.received.len() - 1)
    }

    /// Sends the address of the local `name`, whose lanes are the local array `lanes` if it has any.
    fn send_local(&mut self, name: &str, kind: &str, lanes: Option<&str>) -> String {
        let marker = match lanes {
            Some(_) => format!("enzyme_dupv, ::core::mem::size_of::<{kind}>()"),
            None => "enzyme_const".to_owned(),
        };
        let received = self.send(&marker, &format!("&raw mut {name}"), "*mut u8");
        self.words.extend(lanes.map(|lanes| format!("&raw mut {lanes} as *mut u8")));
        format!("{received}.cast::<{kind}>()")
    }

    /// Declares zeroed lanes for the derivative of the local `name`, and gives them once filled.
    /// Unless the local `is_kept`, the first lane may take over the memory that it owns.
    fn zeros(&mut self, lanes: &str, kind: &str, name: &str, label: &str, is_kept: bool) -> String {
        let array = format!("[{kind}; {}]", self.width);
        self.setup += &format!("let mut {lanes} = ::core::mem::MaybeUninit::<{array}>::zeroed();");
        if !is_plain(kind) {
            self.finish += &format!(
                "for number in 0..{} {{
                    let lane = {lanes}.as_mut_ptr().cast::<{kind}>().add(number);
                    if xad_complete((&raw const {name}).cast(), lane, {label:?}) && ({is_kept} || number > 0) {{
                        lane.write((&XadCloner(&*lane)).xad_clone({label:?}));
                    }}
                }}",
                self.width
            );
        }
        format!("{lanes}.assume_init()")
    }

    /// An array of the lanes, as the caller gets it.
    fn output(&self, kind: &str, lanes: &str) -> (String, String) {
        match self.width {
            1 => (kind.to_owned(), format!("{{ let [only] = {lanes}; only }}")),
            width => (format!("[{kind}; {width}]"), lanes.to_owned()),
        }
    }

    /// Declares the shadows, which are one or else one for each lane, and gives their names.
    fn shadows(&mut self, p: &Parameter, kind: &str, is_one: bool) -> Vec<String> {
        let count = if is_one { 1 } else { self.width };
        let names: Vec<_> = (0..count).map(|lane| format!("d{}_{lane}", p.name)).collect();
        self.declarations.extend(names.iter().map(|name| format!("{name}: {kind}")));
        names
    }

    fn by_value(&mut self, p: &Parameter, activity: &str) -> Result<(), String> {
        let (name, lanes) = (format!("own_{}", p.name), format!("lanes_{}", p.name));
        self.setup += &format!("let mut {name} = ::core::mem::ManuallyDrop::new({});", p.name);
        match activity {
            "Const" => {}
            "Active" if p.passing == Passing::Value => {
                self.setup += &format!(
                    "::core::assert!(!::core::mem::needs_drop::<{}>(),
                     \"`{{}}` owns memory: pass it by reference, as `Duplicated`\", {:?});",
                    p.whole, p.label
                );
                let filled = self.zeros(&lanes, &p.whole, &name, &format!("`{}`", p.label), true);
                self.adjoints.push(self.output(&p.whole, &filled));
            }
            "Dual" | "Dualv" => {
                let array = format!("[{}; {}]", p.whole, self.width);
                let given = match activity {
                    "Dual" => format!("[{}]", self.shadows(p, &p.whole, false).join(", ")),
                    _ => self.shadows(p, &array, true).remove(0),
                };
                self.setup += &format!("let mut {lanes} = ::core::mem::ManuallyDrop::new({given});");
                for lane in (0..self.width).filter(|_| !is_plain(&p.whole)) {
                    let shadow = format!("(*{lanes}).as_ptr().add({lane})");
                    self.setup += &match_variants("check", p, &p.whole, &format!("&raw const {name}"), &shadow);
                }
            }
            "Active" => return Err(format!("`{}` is a reference: use `Duplicated`", p.label)),
            _ => return Err(format!("`{}` is passed by value: use `Active`", p.label)),
        }
        let place = self.send_local(&name, &p.whole, (activity != "Const").then_some(&lanes));
        self.passed.push(format!("{place}.read()"));
        Ok(())
    }

    fn by_reference(&mut self, p: &Parameter, is_stacked: bool, is_wanted: bool) {
        let (name, is_mutable) = (&p.name, p.is_mutable || self.is_reverse);
        let element = p.elements.as_ref().map_or(&p.target, |(element, _)| element);
        let is_flat = is_stacked && p.passing == Passing::Reference;
        let target = if is_flat { format!("[{element}]") } else { p.target.clone() };
        let shadows = self.shadows(p, &p.pointer_to(&target, is_mutable), is_stacked);
        let is_vec = !is_stacked && p.target.replace(' ', "").starts_with("Vec<");
        let length = if p.elements.is_some() || is_vec { format!("{name}.len()") } else { "1".into() };
        let is_sequence = p.is_slice() || (p.passing == Passing::Reference && (is_flat || is_vec));
        let times = if is_stacked { self.width } else { 1 };
        let label = p.label.replace(['{', '}', '"'], "");
        for shadow in shadows.iter().filter(|_| p.passing == Passing::Reference) {
            // A pointer in a shadow that equals the primal's marks what it points at as constant.
            self.setup += &format!(
                "::core::assert!(!::core::mem::needs_drop::<{}>() || ::core::mem::size_of_val({name}) == 0
                 || !::core::ptr::addr_eq(&raw const *{name}, &raw const *{shadow}),
                 \"`{label}` owns memory, so it cannot be its own shadow: pass a clone\");",
                p.target
            );
        }
        for shadow in shadows.iter().filter(|_| is_sequence) {
            self.setup += &format!(
                "::core::assert!({shadow}.len() == {times} * {length}, \"a shadow of `{label}` has \
                 length {{}}, but must have length {{}}\", {shadow}.len(), {times} * {length});"
            );
        }
        if p.passing == Passing::Reference && !is_stacked && !is_plain(element) {
            for shadow in &shadows {
                let log = format!("log_of_{shadow}");
                let (kind, value, shadow) = match p.is_slice() {
                    true => (&p.whole, format!("&raw const {name}"), format!("&raw const {shadow}")),
                    false => (&p.target, format!("&raw const *{name}"), format!("&raw const *{shadow}")),
                };
                let step = |step| match_variants(step, p, kind, &value, &shadow);
                let pair = format!("::<{kind}>(({value}).cast(), ({shadow}).cast()");
                if p.is_mutable {
                    self.setup += &format!("xad_fit_variants{pair}, xad_fit as *const u8);");
                }
                match (self.is_reverse, p.is_mutable) {
                    (false, false) => self.setup += &step("check"),
                    (false, true) => {
                        self.setup += &step("check");
                        self.finish += &step("update");
                    }
                    (true, false) => self.setup += &step("reset"),
                    (true, true) => {
                        self.setup += &format!("let mut {log} = XadLog::new(); xad_save_variants{pair}, &mut {log});");
                        self.finish += &format!(
                            "{log}.visit = XadLog::find; xad_report(xad_restore_variants{pair}, &mut {log}), {label:?});"
                        );
                    }
                }
            }
        }
        let mut marker = format!("enzyme_dup{}", if is_wanted { "" } else { "noneed" });
        if is_stacked && p.is_slice() {
            marker += &format!("v, {length} * ::core::mem::size_of::<{element}>()");
        } else if is_stacked {
            marker += &format!("v, ::core::mem::size_of::<{}>()", p.target);
        }
        let raw = |name: &str, is_mutable| {
            format!("&raw {} *{name} as *const u8", if is_mutable { "mut" } else { "const" })
        };
        let mut place = self.send(&marker, &raw(name, p.is_mutable), "*mut u8") + ".cast()";
        self.words.extend(shadows.iter().map(|shadow| raw(shadow, is_mutable)));
        if p.is_slice() {
            let length = self.send("enzyme_const", &length, "usize");
            place = format!("::core::ptr::slice_from_raw_parts_mut({place}, {length})");
        }
        let typed = format!("::core::convert::identity::<*mut {}>({place})", p.target);
        let borrow = if p.is_mutable { "&mut *" } else { "&*" };
        self.passed.push(if p.passing == Passing::Pointer { typed } else { format!("{borrow}{typed}") });
    }

    /// Gives the closure's body, which makes `call`, and the type and value of each thing returned.
    fn result(&mut self, call: &str, kind: &str, activity: &str) -> Result<(String, Vec<(String, String)>), String> {
        self.setup += &format!("let mut result = ::core::mem::MaybeUninit::<{kind}>::uninit();");
        let primal = (kind.to_owned(), "result.assume_init()".to_owned());
        let mut outputs = if activity.ends_with("Only") { vec![] } else { vec![primal] };
        let mut weights = None;
        if activity.starts_with("Duplicated") {
            return Err("a result is `Active`, `ActiveOnly` or `Const`".into());
        } else if activity.starts_with("Active") {
            self.declarations.push(format!("seed: {kind}"));
            if is_plain(kind) {
                self.setup += &format!("let mut lanes = [seed; {}];", self.width);
            } else {
                // Which floats of the seed count is known only once the result has its variant.
                self.setup += &format!(
                    "let (mut seed, mut lanes) = (seed, ::core::mem::MaybeUninit::<[{kind}; {}]>::zeroed());",
                    self.width
                );
                weights = Some(self.send_local("seed", kind, None));
            }
        } else if activity != "Const" {
            let lanes = self.zeros("lanes", kind, "result", "the result", !outputs.is_empty());
            if self.width > 1 && !outputs.is_empty() {
                let names: Vec<_> = (0..self.width).map(|lane| format!("t{lane}")).collect();
                let names = names.join(", ");
                let value = format!("{{ let [{names}] = {lanes}; [{}, {names}] }}", outputs[0].1);
                outputs[0] = (format!("[{kind}; {}]", self.width + 1), value);
            } else {
                outputs.push(self.output(kind, &lanes));
            }
        }
        let place = self.send_local("result", kind, (activity != "Const").then_some("lanes"));
        let body = match weights {
            Some(weights) => format!("{{ {place}.write({call}); xad_weigh_variants({place}, {weights}) }}"),
            None => format!("{place}.write({call})"),
        };
        Ok((body, outputs))
    }

    fn write(mut self, f: &Function) -> Result<String, String> {
        let activities = self.activities.clone();
        for (p, activity) in f.parameters.iter().zip(&activities) {
            self.declarations.push(p.declaration.clone());
            let plain = activity.trim_end_matches("Only");
            if p.passing == Passing::Value || plain == "Const" || plain == "Active" {
                self.by_value(p, plain)?;
            } else {
                self.by_reference(p, plain == "Dualv", plain == activity);
            }
        }
        let function = format!("{}{}::<{}>", f.surroundings.path(), f.name, f.arguments);
        let (mut call, mut outputs) = (format!("{function}({})", self.passed.join(", ")), vec![]);
        if let (Some(kind), Some(activity)) = (&f.result, activities.last()) {
            (call, outputs) = self.result(&call, kind, activity)?;
        }
        let has_variants = [&self.setup, &self.finish, &call].iter().any(|code| code.contains("xad_"));
        let helpers = if has_variants { VARIANTS } else { "" };
        let (kinds, values): (Vec<_>, Vec<_>) = outputs.into_iter().chain(self.adjoints).unzip();
        let (names, received): (Vec<_>, Vec<_>) = self.received.into_iter().unzip();
        let request = if self.is_reverse { "__enzyme_autodiff_rust" } else { "__enzyme_fwddiff_rust" };
        Ok(format!(
            "{}
            #[allow(unused, clippy::all)]
            {} fn {} {} ({}) -> ({}) {} {{
                unsafe extern \"C\" {{
                    static enzyme_width: i32; static enzyme_const: i32;
                    static enzyme_dup: i32; static enzyme_dupnoneed: i32;
                    static enzyme_dupv: i32; static enzyme_dupnoneedv: i32;
                    fn {request}(function: *const (), ...);
                }}
                {helpers}
                unsafe {{
                    {}
                    {request}((|{}| {call}) as fn({}) -> _ as *const (), enzyme_width, {}, {});
                    {}
                    ({})
                }}
            }}",
            f.surroundings.proof(),
            f.prefix, self.name, f.generics, self.declarations.join(", "), kinds.join(", "), f.bounds,
            self.setup, names.join(", "), received.join(", "), self.width, self.words.join(", "),
            self.finish, values.join(", "),
        ))
    }
}
