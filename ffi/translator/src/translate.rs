//! Puts the parts of a module in the order that C needs: each name is declared before its use.

use std::collections::BTreeSet;

use crate::Result;
use crate::data::constant;
use crate::function::{Function, function};
use crate::module::{Module, lines};
use crate::types::Type;

pub fn translate(header: &str, ir: &str) -> Result<String> {
    let lines = lines(ir);
    let module = Module::new(&lines)?;
    let data = module.data.iter().map(|line| line.parse(|tokens| constant(&module, tokens)));
    let mut data = data.collect::<Result<Vec<_>>>()?;
    data.sort_by_key(|c| c.contains('&')); // Tables of pointers follow what they point to.
    let functions = module.functions.iter().map(|definition| function(&module, header, definition));
    let functions = functions.collect::<Result<Vec<Function>>>()?;

    let mut c = data.concat();
    // Rust uses a struct in the IR only to return two values at once.
    for result in functions.iter().map(|function| &function.result).collect::<BTreeSet<_>>() {
        if let Type::Struct { fields, .. } = result {
            let field = |(at, of): (usize, &Type)| Ok(format!(" {} f{at};", of.c_name()?));
            let fields = fields.iter().enumerate().map(field).collect::<Result<String>>()?;
            c += &format!("{} {{{fields} }};\n", result.c_name()?);
        }
    }
    c.extend(functions.iter().filter_map(|function| function.declaration.as_deref()));
    c.extend(functions.iter().map(|function| function.definition.as_str()));
    Ok(c)
}
