//! Translates calls: of private functions, of the user's callbacks, and of LLVM's intrinsics.

use crate::Result;
use crate::scope::{Operand, Scope, literal, narrow, signed};
use crate::tokens::{Tokens, unknown};
use crate::types::{Type, is_type};

/// A small C library moves a byte at a time, so up to this many aligned bytes are moved in words.
const LONGEST_INLINE: u64 = 32;
/// These only inform an optimiser.
const HINTS: [&str; 3] = ["lifetime.", "assume", "experimental.noalias.scope.decl"];

/// Returns the type of the result, and the C that leaves it in the variable `to`.
pub fn call(scope: &mut Scope, to: &str, tokens: &mut Tokens) -> Result<(Type, String)> {
    tokens.attributes(is_type)?;
    let of = scope.parse_type(tokens)?;
    let mut callee = *tokens;
    let name = tokens.take();
    let intrinsic = name.strip_prefix("@llvm.");
    if intrinsic.is_some_and(|name| HINTS.iter().any(|hint| name.starts_with(hint))) {
        while !tokens.take().is_empty() {}
        return Ok((of, String::new()));
    }
    tokens.expect("(")?;
    let arguments = tokens.list(")", |argument| scope.operand(argument))?;

    let c = match (intrinsic, &arguments[..]) {
        (Some(name), [to, from, len, _]) => bulk(name, to, from, len),
        (Some("fshl.i64"), [high, low, by])
            if matches!(by.c.trim_end_matches(['u', 'l']).parse(), Ok(1..64u8)) =>
        {
            Ok(format!("{} << {by} | {} >> (64 - {by})", high.c, low.c, by = by.c))
        }
        (Some(name), [a, b]) => narrow(&of, &binary(name, a, b)?),
        (None, [user, event]) if name.starts_with('%') && of == Type::Void => {
            let address = scope.value(&user.of, &mut callee)?;
            let (user, event) = (&user.c, &event.c);
            Ok(format!("((callback *)(uintptr_t){address})(POINTER({user}), POINTER({event}))"))
        }
        _ => {
            let arguments: Vec<_> = arguments.iter().map(|argument| &argument.c[..]).collect();
            Ok(format!("{}({})", scope.module.c_name(name)?, arguments.join(", ")))
        }
    }?;
    let c =
        if of == Type::Void || to.is_empty() { format!("{c};") } else { format!("{to} = {c};") };
    Ok((of, c))
}

fn binary(name: &str, a: &Operand, b: &Operand) -> Result<String> {
    let (signed_a, signed_b, most) = (signed(a)?, signed(b)?, literal(&a.of, -1)?);
    let (of, a, b) = (&a.of, &a.c, &b.c);
    Ok(match name.rsplit_once('.').unwrap_or_default() {
        ("umin", _) => format!("{a} < {b} ? {a} : {b}"),
        ("umax", _) => format!("{a} > {b} ? {a} : {b}"),
        ("smin", _) => format!("{signed_a} < {signed_b} ? {a} : {b}"),
        ("smax", _) => format!("{signed_a} > {signed_b} ? {a} : {b}"),
        ("usub.sat", _) => format!("{a} > {b} ? 0u + {a} - {b} : 0"),
        ("uadd.sat", _) => {
            let sum = narrow(of, &format!("0u + {a} + {b}"))?;
            format!("{sum} < {a} ? {most} : {sum}")
        }
        // The second argument of these only says whether an extreme input is undefined.
        ("abs", _) => format!("{signed_a} < 0 ? 0u - {a} : {a}"),
        ("cttz", "i32") => format!("trailing_zeros({a})"),
        _ => return Err(unknown(name)),
    })
}

/// Translates `memcpy`, `memmove` and `memset`.
fn bulk(name: &str, to: &Operand, from: &Operand, len: &Operand) -> Result<String> {
    let words =
        len.c.trim_end_matches(['u', 'l']).parse::<u64>().ok().filter(|&len| {
            (1..=LONGEST_INLINE).contains(&len) && len % 2 == 0 && to.alignment >= 4
        });
    let is_aligned = from.alignment >= 4;
    let (to, from, len) = (&to.c, &from.c, &len.c);
    let each_word = |len, statement: &dyn Fn(u64, u64) -> String| {
        let word = |at| statement(if at + 4 <= len { 32 } else { 16 }, at);
        (0..len).step_by(4).map(word).collect::<Vec<_>>().join(", ")
    };
    Ok(match (name.split('.').next().unwrap_or_default(), words) {
        ("memset", Some(len)) if from == "0u" => {
            each_word(len, &|bits, at| format!("STORE({bits}, {to} + {at}, 0)"))
        }
        ("memcpy", Some(len)) if is_aligned => {
            each_word(len, &|bits, at| format!("COPY({bits}, {to} + {at}, {from} + {at})"))
        }
        ("memset", _) => format!("memset(POINTER({to}), {from}, (size_t){len})"),
        ("memcpy", _) => format!("MOVE({to}, {from}, (size_t){len})"),
        ("memmove", _) => format!("memmove(POINTER({to}), POINTER({from}), (size_t){len})"),
        _ => return Err(unknown(name)),
    })
}
