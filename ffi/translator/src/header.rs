//! Finds prototypes in `dwell.h`, since C wants a definition to repeat its declaration's types.

pub struct Prototype {
    /// The declaration, without its semicolon.
    pub text: String,
    pub result: String,
    /// The name of each parameter, and whether it is a pointer.
    pub parameters: Vec<(String, bool)>,
}

pub fn prototype(header: &str, function: &str) -> Option<Prototype> {
    let code = header.lines().filter(|line| !line.trim_start().starts_with(['/', '#']));
    let code = code.map(str::trim).collect::<Vec<_>>().join(" ");
    let call = format!("{function}(");
    let text = code.split([';', '{']).find(|statement| statement.contains(&call))?.trim();
    let (result, list) = text.strip_suffix(')')?.split_once(&call)?;

    let mut depth = 0;
    let parameters = list.split(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    });
    let parameters = parameters.filter(|&parameter| parameter != "void").map(|parameter| {
        // A callback's name ends at its first bracket: `void (*name)(void *user)`.
        let name = parameter.split(')').next()?.rsplit([' ', '*']).next()?;
        Some((name.into(), parameter.contains('*')))
    });
    let parameters = parameters.collect::<Option<_>>()?;
    Some(Prototype { text: text.into(), result: result.trim().into(), parameters })
}
