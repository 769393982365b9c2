//! Translates a function: its signature, its blocks, and the branches between them.

use std::collections::HashMap;

use crate::Result;
use crate::call::call;
use crate::fold::{Statement, count_words, fold};
use crate::header::prototype;
use crate::instruction::instruction;
use crate::module::{Definition, Module};
use crate::scope::Scope;
use crate::tokens::{Tokens, unknown};
use crate::types::{Type, is_type};

pub struct Function {
    pub result: Type,
    /// A private function's, since dwell.h declares the others.
    pub declaration: Option<String>,
    pub definition: String,
}

pub fn function<'a>(
    module: &'a Module<'a>,
    header: &str,
    Definition { rust_name, head, body }: &'a Definition<'a>,
) -> Result<Function> {
    let mut writer = Writer {
        scope: Scope::new(module),
        result_cast: String::new(),
        incoming: HashMap::new(),
        block: String::new(),
        parameters: Vec::new(),
        code: Vec::new(),
    };
    let (result, signature) = head.parse(|tokens| writer.signature(header, tokens))?;
    for line in body {
        line.parse(|tokens| writer.note_phi(tokens))?;
    }
    for line in body {
        line.parse(|tokens| writer.statement(tokens))?;
    }

    let Writer { scope, parameters, code, .. } = writer;
    let code = fold(&code);
    let uses = count_words(&code);
    // The hints that were dropped may have been all that read a value.
    let is_unread = |variable: &&String| match uses.get(*variable) {
        Some(&uses) => uses == 1 && scope.is_declared(variable),
        None => parameters.contains(variable),
    };
    let unread = scope.variables().chain(&parameters).filter(is_unread);
    let unread: String = unread.map(|variable| format!("    (void)&{variable};\n")).collect();
    let (declarations, code) =
        (scope.declarations(|variable| uses.contains_key(variable)), code.join("\n"));
    let declaration = signature.starts_with("PRIVATE").then(|| format!("{signature};\n"));
    let comment = declaration.as_ref().map_or(String::new(), |_| format!("// {rust_name}\n"));
    let definition = format!("\n{comment}{signature} {{\n{declarations}{unread}{code}\n}}\n");
    Ok(Function { result, declaration, definition })
}

struct Writer<'a> {
    scope: Scope<'a>,
    /// This turns a result into the type that dwell.h declares.
    result_cast: String,
    /// What each block must assign before it branches, for the `phi`s that follow it.
    incoming: HashMap<String, Vec<String>>,
    /// The label of the block that is being written.
    block: String,
    parameters: Vec<String>,
    code: Vec<Statement>,
}

impl<'a> Writer<'a> {
    fn emit(&mut self, c: &str) {
        if !c.is_empty() {
            self.code.push(Statement::Other(c.into()));
        }
    }

    fn signature(&mut self, header: &str, tokens: &mut Tokens) -> Result<(Type, String)> {
        tokens.attributes(is_type)?;
        let (result, name) = (self.scope.parse_type(tokens)?, tokens.take());
        tokens.expect("(")?;
        let mut numbered = 0;
        let parameters = tokens.list(")", |parameter| {
            let c_type = self.scope.parse_type(parameter)?.c_name()?;
            parameter.attributes(|token| token.starts_with('%'))?;
            numbered += u32::from(parameter.peek().trim_start_matches('%').parse::<u32>().is_ok());
            Ok((c_type, self.scope.variable(parameter.take())))
        })?;
        // A first block that has no label takes the next number after the parameters.
        self.block = self.scope.label(&numbered.to_string());
        self.parameters.extend(parameters.iter().map(|(_, variable)| variable.clone()));

        if let Ok(name) = self.scope.module.c_name(name) {
            let list: Vec<_> = parameters.iter().map(|(of, name)| format!("{of} {name}")).collect();
            let list = if list.is_empty() { "void".into() } else { list.join(", ") };
            let signature = format!("PRIVATE {} {name}({list})", result.c_name()?);
            return Ok((result, signature));
        }
        let public = prototype(header, name.trim_start_matches('@'))
            .filter(|public| public.parameters.len() == parameters.len())
            .ok_or("dwell.h does not declare this function")?;
        let as_integer = |is_pointer| if is_pointer { "(uintptr_t)" } else { "" };
        for ((c_type, variable), (name, is_pointer)) in parameters.iter().zip(public.parameters) {
            self.emit(&format!("{variable} = ({c_type}){}{name};", as_integer(is_pointer)));
            self.scope.declare(c_type.clone(), variable);
            if is_pointer {
                self.scope.note_field(variable, name, 0);
            }
        }
        self.result_cast =
            format!("({}){}", public.result, as_integer(public.result.contains('*')));
        Ok((result, public.text))
    }

    /// A block's `phi`s all take their values at once, and one may read another. So each has a
    /// second variable, which the blocks before it assign.
    fn note_phi(&mut self, tokens: &mut Tokens) -> Result<()> {
        let name = tokens.take();
        if !(tokens.accept("=") && tokens.accept("phi")) {
            return Ok(());
        }
        let (next, of) = (self.scope.variable(name) + "_next", self.scope.parse_type(tokens)?);
        self.scope.declare(of.c_name()?, &next);
        while tokens.accept("[") {
            let value = self.scope.value(&of, tokens)?;
            tokens.expect(",")?;
            let block = self.scope.label(tokens.take());
            self.incoming.entry(block).or_default().push(format!("{next} = {value};"));
            tokens.expect("]")?;
            tokens.accept(",");
        }
        tokens.end()
    }

    fn statement(&mut self, tokens: &mut Tokens) -> Result<()> {
        if let Some(name) = tokens.peek().strip_suffix(':') {
            self.block = self.scope.label(name);
            let to_here = format!("goto {};", self.block);
            self.code.pop_if(|last| matches!(last, Statement::Other(c) if *c == to_here));
            self.code.push(Statement::Label(self.block.clone()));
            return Ok(());
        }
        let mut to = String::new();
        if tokens.peek().starts_with('%') {
            to = self.scope.variable(tokens.take());
            tokens.expect("=")?;
        }
        tokens.accept("tail");
        // A `phi` reads a variable that is assigned again at the end of a block.
        let is_pure = !["phi", "call", "load", "insertvalue"].contains(&tokens.peek());
        let (of, c) = match tokens.peek() {
            "phi" => {
                tokens.take();
                let of = self.scope.parse_type(tokens)?;
                while !tokens.take().is_empty() {}
                (of, format!("{to} = {to}_next;"))
            }
            "br" | "switch" | "ret" | "unreachable" => (Type::Void, self.terminator(tokens)?),
            "call" => call(&mut self.scope, &to, tokens)?,
            _ => instruction(&mut self.scope, &to, tokens)?,
        };
        if !to.is_empty() {
            self.scope.declare(of.c_name()?, &to);
        }
        match c.strip_prefix(&format!("{to} = ")).and_then(|c| c.strip_suffix(';')) {
            Some(expression) if is_pure => self.code.push(Statement::Value {
                variable: to,
                c_type: of.c_name()?,
                expression: expression.into(),
            }),
            _ => self.emit(&c),
        }
        tokens.end()
    }

    fn terminator(&mut self, tokens: &mut Tokens) -> Result<String> {
        for assignment in self.incoming.remove(&self.block).unwrap_or_default() {
            self.emit(&assignment);
        }
        Ok(match tokens.take() {
            "unreachable" => "UNREACHABLE;".into(),
            "ret" if tokens.accept("void") => "return;".into(),
            "ret" => format!("return {}{};", self.result_cast, self.scope.operand(tokens)?.c),
            "br" if tokens.peek() == "label" => self.goto(tokens)?,
            "br" => {
                let condition = self.scope.operand(tokens)?.c;
                let (yes, no) = (self.goto(tokens)?, self.goto(tokens)?);
                self.emit(&format!("if ({condition}) {yes}"));
                no
            }
            // A C `switch` can need a helper from the compiler's runtime library.
            "switch" => {
                let (value, otherwise) = (self.scope.operand(tokens)?.c, self.goto(tokens)?);
                tokens.expect("[")?;
                while !tokens.accept("]") {
                    let (case, goto) = (self.scope.operand(tokens)?.c, self.goto(tokens)?);
                    self.emit(&format!("if ({value} == {case}) {goto}"));
                }
                otherwise
            }
            opcode => return Err(unknown(opcode)),
        })
    }

    fn goto(&mut self, tokens: &mut Tokens) -> Result<String> {
        tokens.accept(",");
        tokens.expect("label")?;
        Ok(format!("goto {};", self.scope.label(tokens.take())))
    }
}
