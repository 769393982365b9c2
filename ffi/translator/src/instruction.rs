//! Translates the instructions that compute a value or touch memory.

use crate::Result;
use crate::scope::{Operand, Scope, literal, narrow, signed};
use crate::tokens::{Tokens, unknown};
use crate::types::{Type, is_type, memory};

/// Each of these makes the result undefined in some cases, so it is safe to ignore.
const PROMISES: [&str; 8] =
    ["nuw", "nsw", "nusw", "exact", "disjoint", "nneg", "samesign", "inbounds"];

/// Returns the type of the result, and the C that leaves it in the variable `to`.
pub fn instruction(scope: &mut Scope, to: &str, tokens: &mut Tokens) -> Result<(Type, String)> {
    let opcode = tokens.take();
    while PROMISES.iter().any(|promise| tokens.accept(promise)) {}
    let pointer = Type::Int(scope.module.layout.pointer_bits);
    let (of, expression) = match opcode {
        "load" => {
            let (of, address) = (scope.parse_type(tokens)?, scope.next_operand(tokens)?.c);
            let address = scope.place(address);
            let c = match (of.bits()?, is_aligned(scope, &of, tokens.alignment()?)?) {
                (bits, true) => format!("LOAD({bits}, {to}, {address});"),
                (bits, false) => {
                    format!("{to} = 0, memcpy(&{to}, POINTER({address}), {});", bits / 8)
                }
            };
            return Ok((of, c));
        }
        "store" => {
            let (Operand { of, c, .. }, address) =
                (scope.operand(tokens)?, scope.next_operand(tokens)?.c);
            let address = scope.place(address);
            let c = match (of.bits()?, is_aligned(scope, &of, tokens.alignment()?)?) {
                (bits, true) => format!("STORE({bits}, {address}, {c});"),
                (bits, false) => {
                    format!("memcpy(POINTER({address}), &({}){{{c}}}, {});", of.c_name()?, bits / 8)
                }
            };
            return Ok((Type::Void, c));
        }
        "insertvalue" => {
            let (whole, field) = (scope.operand(tokens)?, scope.next_operand(tokens)?.c);
            tokens.expect(",")?;
            return Ok((
                whole.of,
                format!("{to} = {}, {to}.f{} = {field};", whole.c, tokens.number()?),
            ));
        }
        "extractvalue" => {
            let whole = scope.operand(tokens)?;
            tokens.expect(",")?;
            let at = tokens.number()? as usize;
            let Type::Struct { fields, .. } = whole.of else { return Err(unknown(opcode)) };
            (fields.get(at).ok_or(unknown(opcode))?.clone(), format!("{}.f{at}", whole.c))
        }
        "alloca" => {
            let size = scope.module.layout.size(&scope.parse_type(tokens)?);
            scope.declare(memory(size, tokens.alignment()?), &format!("{to}_memory"));
            (pointer, format!("(uintptr_t)&{to}_memory"))
        }
        "getelementptr" => {
            let c = address(scope, tokens)?;
            if let Some((base, offset)) = c.split_once(" + ")
                && let Ok(offset @ ..256) = offset.trim_end_matches(['u', 'l']).parse()
            {
                scope.note_field(to, base.into(), offset);
            }
            (pointer, c)
        }
        "select" => {
            let condition = scope.operand(tokens)?.c;
            let (yes, no) = (scope.next_operand(tokens)?, scope.next_operand(tokens)?);
            (yes.of, format!("{condition} ? {} : {}", yes.c, no.c))
        }
        // A value that was read from uninitialised memory must become one fixed value.
        "freeze" => {
            let Operand { of, c, .. } = scope.operand(tokens)?;
            let c = format!("(volatile {}){{{c}}}", of.c_name()?);
            (of, c)
        }
        "zext" | "sext" | "trunc" | "ptrtoint" | "ptrtoaddr" | "inttoptr" | "addrspacecast" => {
            let value = scope.operand(tokens)?;
            tokens.expect("to")?;
            let of = scope.parse_type(tokens)?;
            let c = narrow(&of, &if opcode == "sext" { signed(&value)? } else { value.c })?;
            (of, c)
        }
        "icmp" => (Type::Int(1), compare(scope, tokens)?),
        _ => arithmetic(scope, opcode, tokens)?,
    };
    Ok((of, format!("{to} = {expression};")))
}

/// Each index picks an item of an array, or a field of a struct. The first treats the base as an array.
fn address(scope: &mut Scope, tokens: &mut Tokens) -> Result<String> {
    let layout = &scope.module.layout;
    let mut of = Type::Array(0, scope.parse_type(tokens)?.into());
    let mut c = scope.next_operand(tokens)?.c;
    while tokens.accept(",") && is_type(tokens.peek()) {
        if let Type::Array(_, item) = of {
            let index = scope.operand(tokens)?;
            if index.of != Type::Int(layout.pointer_bits) {
                return Err("the translator needs an index as wide as a pointer".into());
            }
            c += &match layout.size(&item) {
                1 => format!(" + {}", index.c),
                size => format!(" + {} * {size}u", index.c),
            };
            of = *item;
        } else {
            tokens.expect("i32")?;
            let (offset, field) = layout.field(&of, tokens.number()? as usize)?;
            (c, of) = (format!("{c} + {offset}u"), field);
        }
    }
    Ok(c)
}

/// Whether `LOAD` and `STORE` may be used. They need no more alignment than a `uint32_t` has.
fn is_aligned(scope: &Scope, of: &Type, alignment: u64) -> Result<bool> {
    match of.bits()? {
        bits if bits % 8 != 0 => Err(unknown(&format!("i{bits}"))),
        bits => Ok(bits.is_power_of_two()
            && alignment >= (bits / 8).min(4).min(scope.module.layout.widest_alignment)),
    }
}

/// Reads `type a, b`.
fn pair(scope: &mut Scope, tokens: &mut Tokens) -> Result<(Operand, Operand)> {
    let a = scope.operand(tokens)?;
    tokens.expect(",")?;
    let b = Operand { of: a.of.clone(), c: scope.value(&a.of, tokens)?, alignment: 1 };
    Ok((a, b))
}

fn compare(scope: &mut Scope, tokens: &mut Tokens) -> Result<String> {
    let predicate = tokens.take();
    let operator = match predicate {
        "eq" => "==",
        "ne" => "!=",
        "ult" | "slt" => "<",
        "ule" | "sle" => "<=",
        "ugt" | "sgt" => ">",
        "uge" | "sge" => ">=",
        _ => return Err(unknown(predicate)),
    };
    let (a, b) = pair(scope, tokens)?;
    let (a, b) = if predicate.starts_with('s') { (signed(&a)?, signed(&b)?) } else { (a.c, b.c) };
    Ok(format!("{a} {operator} {b}"))
}

fn arithmetic(scope: &mut Scope, opcode: &str, tokens: &mut Tokens) -> Result<(Type, String)> {
    let operator = match opcode {
        "add" => "+",
        "sub" => "-",
        "mul" => "*",
        "and" => "&",
        "or" => "|",
        "xor" => "^",
        "shl" => "<<",
        "lshr" | "ashr" => ">>",
        _ => return Err(unknown(opcode)),
    };
    let (a, Operand { of, c: mut b, .. }) = pair(scope, tokens)?;
    let bits = of.bits()?;
    // The IR may shift too far if it never uses the result. In C even that is undefined.
    if matches!(operator, "<<" | ">>") && b.starts_with('v') {
        b = format!("({b} & {})", literal(&of, bits.next_power_of_two().cast_signed() - 1)?);
    }
    let a = match bits {
        _ if opcode == "ashr" => signed(&a)?,
        // C would promote these to a signed `int`, which must not overflow.
        ..=16 => format!("(unsigned){}", a.c),
        _ => a.c,
    };
    let c = narrow(&of, &format!("{a} {operator} {b}"))?;
    Ok((of, c))
}
