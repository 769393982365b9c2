//! The variables and labels of one function, and how an operand reads in C.

use std::collections::{BTreeMap, HashMap};

use crate::Result;
use crate::module::Module;
use crate::tokens::{Tokens, unknown};
use crate::types::Type;

/// A typed value, as a C expression that needs no brackets around it.
pub struct Operand {
    pub of: Type,
    pub c: String,
    /// What an argument promises of the memory that it points to.
    pub alignment: u64,
}

pub struct Scope<'a> {
    pub module: &'a Module<'a>,
    numbers: HashMap<String, usize>,
    /// The variables of each C type.
    declared: BTreeMap<String, Vec<String>>,
    fields: HashMap<String, (String, u64)>,
}

impl<'a> Scope<'a> {
    pub fn new(module: &'a Module<'a>) -> Self {
        Self { module, numbers: HashMap::new(), declared: BTreeMap::new(), fields: HashMap::new() }
    }

    fn number(&mut self, name: &str) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(name.trim_start_matches('%').into()).or_insert(next)
    }

    pub fn variable(&mut self, name: &str) -> String {
        format!("v{}", self.number(name))
    }

    pub fn label(&mut self, name: &str) -> String {
        format!("b{}", self.number(name))
    }

    pub fn declare(&mut self, c_type: String, variable: &str) {
        self.declared.entry(c_type).or_default().push(variable.into());
    }

    pub fn variables(&self) -> impl Iterator<Item = &String> {
        self.declared.values().flatten()
    }

    pub fn is_declared(&self, variable: &String) -> bool {
        !variable.ends_with("_memory") && self.variables().any(|declared| declared == variable)
    }

    pub fn declarations(&self, is_used: impl Fn(&str) -> bool) -> String {
        let rows = self.declared.iter().flat_map(|(c_type, variables)| {
            let used: Vec<_> =
                variables.iter().filter(|it| is_used(it)).map(String::as_str).collect();
            used.chunks(16)
                .map(|row| format!("    {c_type} {};\n", row.join(", ")))
                .collect::<Vec<_>>()
        });
        rows.collect()
    }

    /// Notes that a variable is a fixed number of bytes past another.
    pub fn note_field(&mut self, variable: &str, base: String, offset: u64) {
        let (base, before) = self.fields.get(&base).cloned().unwrap_or((base, 0));
        self.fields.insert(variable.into(), (base, before + offset));
    }

    /// An address to load or store. A compiler makes better code of a field than of a sum.
    pub fn place(&self, address: String) -> String {
        self.fields.get(&address).map_or(address, |(base, offset)| format!("AT({base}, {offset})"))
    }

    pub fn parse_type(&self, tokens: &mut Tokens) -> Result<Type> {
        self.module.layout.parse(tokens)
    }

    /// Reads a type, any attributes, and a value.
    pub fn operand(&mut self, tokens: &mut Tokens) -> Result<Operand> {
        let of = self.parse_type(tokens)?;
        let alignment = tokens.attributes(is_value)?;
        Ok(Operand { c: self.value(&of, tokens)?, of, alignment })
    }

    /// Reads a comma, and then an operand.
    pub fn next_operand(&mut self, tokens: &mut Tokens) -> Result<Operand> {
        tokens.expect(",")?;
        self.operand(tokens)
    }

    pub fn value(&mut self, of: &Type, tokens: &mut Tokens) -> Result<String> {
        let token = tokens.take();
        match (token, of) {
            // Any value will do for one that is undefined.
            ("undef" | "poison" | "zeroinitializer", Type::Struct { .. }) => {
                Ok(format!("({}){{0}}", of.c_name()?))
            }
            ("undef" | "poison" | "null" | "false", _) => literal(of, 0),
            ("true", _) => literal(of, 1),
            ("{", Type::Struct { .. }) => {
                let fields = tokens.list("}", |field| Ok(self.operand(field)?.c))?;
                Ok(format!("({}){{{}}}", of.c_name()?, fields.join(", ")))
            }
            ("inttoptr", _) => {
                tokens.expect("(")?;
                let address = self.operand(tokens)?;
                ["to", "ptr", ")"].iter().try_for_each(|word| tokens.expect(word))?;
                Ok(address.c)
            }
            ("getelementptr", _) => {
                tokens.attributes(|token| token == "(")?;
                ["(", "i8"].iter().try_for_each(|word| tokens.expect(word))?;
                let (base, offset) = (self.next_operand(tokens)?.c, self.next_operand(tokens)?.c);
                tokens.expect(")")?;
                Ok(format!("({base} + {offset})"))
            }
            _ if token.starts_with('@') => {
                Ok(format!("(uintptr_t)&{}", self.module.c_name(token)?))
            }
            _ if token.starts_with('%') => Ok(self.variable(token)),
            _ => literal(of, token.parse().map_err(|_| unknown(token))?),
        }
    }
}

fn is_value(token: &str) -> bool {
    let words = ["undef", "poison", "zeroinitializer", "null", "true", "false", "inttoptr"];
    words.contains(&token)
        || token == "getelementptr"
        || !token.starts_with(char::is_alphabetic) && token != "("
}

/// The suffix makes a constant as wide as its type on an AVR too, where an `int` has 16 bits.
pub fn literal(of: &Type, number: i64) -> Result<String> {
    let bits = of.bits()?;
    let suffix = ["u", "ul", "ull"][bits.next_power_of_two() as usize / 32];
    let number = number.cast_unsigned() & u64::MAX >> (64 - bits);
    Ok(if number < 4096 { format!("{number}{suffix}") } else { format!("{number:#x}{suffix}") })
}

/// Reads an operand as a signed number.
pub fn signed(Operand { of, c, .. }: &Operand) -> Result<String> {
    match of.bits()? {
        1 => Ok(format!("-{c}")),
        bits @ (8 | 16 | 32 | 64) => Ok(format!("(int{bits}_t){c}")),
        bits => Err(unknown(&format!("i{bits}"))),
    }
}

/// Cuts the result of an unsigned expression down to a type.
pub fn narrow(of: &Type, expression: &str) -> Result<String> {
    Ok(match of.bits()? {
        1 => format!("({expression}) & 1"),
        8 | 16 | 32 | 64 => format!("({})({expression})", of.c_name()?),
        _ => format!("({})(({expression}) & {})", of.c_name()?, literal(of, -1)?),
    })
}
