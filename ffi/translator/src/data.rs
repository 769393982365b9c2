//! Translates constant data: either plain bytes, or a table of pointers to other constants.

use crate::Result;
use crate::module::Module;
use crate::tokens::{Tokens, unknown};
use crate::types::{Layout, Type, memory};

pub fn constant(module: &Module, tokens: &mut Tokens) -> Result<String> {
    let name = module.c_name(tokens.take())?;
    // Mutable data would say `global`, and so is refused here.
    ["=", "private", "unnamed_addr", "constant"].iter().try_for_each(|word| tokens.expect(word))?;
    let mut start = *tokens;
    let of = module.layout.parse(tokens)?;

    let c = if tokens.accept("[") && tokens.peek() == "ptr" {
        let items = tokens.list("]", |item| {
            item.expect("ptr")?;
            Ok(format!("&{}", module.c_name(item.take())?))
        })?;
        tokens.alignment()?;
        format!("static const void *const {name}[] = {{{}}};\n", items.join(", "))
    } else {
        let bytes = bytes(&module.layout, &mut start)?;
        *tokens = start;
        let memory = memory(module.layout.size(&of), tokens.alignment()?);
        let is_text = bytes.split_last().is_some_and(|(&last, text)| {
            last == 0
                && text.iter().all(|&byte| byte.is_ascii_alphabetic() || b" ,".contains(&byte))
        });
        let numbers: Vec<_> = bytes.iter().map(u8::to_string).collect();
        let list = match is_text {
            true => format!("{:?}", String::from_utf8_lossy(&bytes[..bytes.len() - 1])),
            false => format!("{{{}}}", numbers.join(", ")),
        };
        format!("static const {memory} {name} = {{{list}}};\n")
    };
    tokens.end()?;
    Ok(c)
}

/// Reads a type and its value, and returns the value as it lies in little-endian memory.
fn bytes(layout: &Layout, tokens: &mut Tokens) -> Result<Vec<u8>> {
    let of = layout.parse(tokens)?;
    let size = layout.size(&of) as usize;
    match (tokens.take(), of) {
        ("undef" | "poison" | "zeroinitializer", _) => Ok(vec![0; size]),
        ("[", Type::Array(..)) => Ok(tokens.list("]", |item| bytes(layout, item))?.concat()),
        ("<", Type::Struct { packed: true, .. }) => {
            tokens.expect("{")?;
            let fields = tokens.list("}", |field| bytes(layout, field))?;
            tokens.expect(">")?;
            Ok(fields.concat())
        }
        (token, Type::Int(_)) => {
            let number: i64 = token.parse().map_err(|_| unknown(token))?;
            Ok(number.to_le_bytes().into_iter().take(size).collect())
        }
        (token, _) => string(token).ok_or_else(|| unknown(token)),
    }
}

/// Decodes `c"..."`, in which a backslash comes before two hex digits or another backslash.
fn string(token: &str) -> Option<Vec<u8>> {
    let text = token.strip_prefix("c\"")?.strip_suffix('"')?.replace("\\\\", "\\5C");
    let mut parts = text.split('\\');
    let mut bytes = Vec::from(parts.next()?);
    for part in parts {
        bytes.push(u8::from_str_radix(part.get(..2)?, 16).ok()?);
        bytes.extend(part.get(2..)?.bytes());
    }
    Some(bytes)
}
