//! The IR's types: their C names, and their layout in memory.

use std::collections::HashMap;

use crate::Result;
use crate::tokens::{Tokens, unknown};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Void,
    /// An integer or a pointer of this many bits.
    Int(u64),
    Array(u64, Box<Type>),
    Struct {
        fields: Vec<Type>,
        packed: bool,
    },
}

impl Type {
    pub fn bits(&self) -> Result<u64> {
        match self {
            Self::Int(bits) => Ok(*bits),
            _ => Err(format!("the translator needs an integer here, not {self:?}")),
        }
    }

    /// The name of the C type that holds a value of this type.
    pub fn c_name(&self) -> Result<String> {
        Ok(match self {
            Self::Void => "void".into(),
            Self::Int(1) => "_Bool".into(),
            Self::Struct { fields, .. } => {
                let widths = fields.iter().map(|field| Ok(format!("_{}", field.bits()?)));
                format!("struct fields{}", widths.collect::<Result<String>>()?)
            }
            _ => format!("uint{}_t", self.bits()?.next_power_of_two().max(8)),
        })
    }
}

/// Whether a token starts the type of a value.
pub fn is_type(token: &str) -> bool {
    matches!(token, "void" | "ptr" | "{") || width(token).is_some()
}

fn width(token: &str) -> Option<u64> {
    token.strip_prefix('i')?.parse().ok()
}

/// No array of Dwell's comes near this many bytes.
const LARGEST: u64 = 1 << 16;

/// What the target and the module say about types.
pub struct Layout<'a> {
    pub pointer_bits: u64,
    /// An integer is aligned to its size, or to this if it is less.
    pub widest_alignment: u64,
    /// The named types so far.
    pub named: HashMap<&'a str, Type>,
}

impl Layout<'_> {
    pub fn parse(&self, tokens: &mut Tokens) -> Result<Type> {
        let token = tokens.take();
        Ok(match token {
            "void" => Type::Void,
            "ptr" => {
                // An AVR's functions are in an address space of their own, of the same width.
                if tokens.accept("addrspace") {
                    ["(", "1", ")"].iter().try_for_each(|token| tokens.expect(token))?;
                }
                Type::Int(self.pointer_bits)
            }
            "[" => {
                let len = tokens.number()?;
                tokens.expect("x")?;
                let item = self.parse(tokens)?;
                tokens.expect("]")?;
                if len.saturating_mul(self.size(&item)) > LARGEST {
                    return Err(format!("an array of {len} is too large for the translator"));
                }
                Type::Array(len, item.into())
            }
            "{" => Type::Struct { fields: tokens.list("}", |it| self.parse(it))?, packed: false },
            "<" => {
                tokens.expect("{")?;
                let fields = tokens.list("}", |it| self.parse(it))?;
                tokens.expect(">")?;
                Type::Struct { fields, packed: true }
            }
            _ => match (width(token), self.named.get(token)) {
                (Some(bits @ 1..=64), _) => Type::Int(bits),
                (_, Some(definition)) => definition.clone(),
                _ => return Err(unknown(token)),
            },
        })
    }

    pub fn size(&self, of: &Type) -> u64 {
        match of {
            Type::Void => 0,
            Type::Int(bits) => bits.next_power_of_two().div_ceil(8),
            Type::Array(len, item) => len * self.size(item),
            Type::Struct { fields, packed } => {
                self.end_of(fields, *packed).next_multiple_of(self.alignment(of))
            }
        }
    }

    /// The offset and the type of a struct's field.
    pub fn field(&self, of: &Type, at: usize) -> Result<(u64, Type)> {
        match of {
            Type::Struct { fields, packed } if at < fields.len() => {
                let end = self.end_of(&fields[..=at], *packed);
                Ok((end - self.size(&fields[at]), fields[at].clone()))
            }
            _ => Err(format!("the translator finds no field {at} in {of:?}")),
        }
    }

    fn end_of(&self, fields: &[Type], packed: bool) -> u64 {
        fields.iter().fold(0, |end: u64, field| {
            end.next_multiple_of(if packed { 1 } else { self.alignment(field) }) + self.size(field)
        })
    }

    fn alignment(&self, of: &Type) -> u64 {
        match of {
            Type::Int(_) => self.size(of).min(self.widest_alignment),
            Type::Array(_, item) => self.alignment(item),
            Type::Struct { fields, packed: false } => {
                fields.iter().map(|field| self.alignment(field)).max().unwrap_or(1)
            }
            _ => 1,
        }
    }
}

/// A C type for raw memory of this size and alignment.
pub fn memory(size: u64, alignment: u64) -> String {
    format!("union {{ uint8_t bytes[{size}]; uint{}_t aligned; }}", 8 * alignment)
}
