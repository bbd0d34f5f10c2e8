//! From text to a syntax tree.
//!
//! ```text
//! file       = [ "---" TOML "---" ] statements
//! statements = { [ statement ] ( line end | ";" ) }
//! statement  = NAME "=" expr
//!            | NAME "(" [ parameter { "," parameter } ] ")" "=" expr
//!            | "read" field { "," field }
//!            | "repeat" [ expr ] [ "as" NAME ] "{" statements "}"
//!            | ( "require" | "assert" ) expr
//!            | expr
//! parameter  = NAME | [ "-" ] INTEGER | TEXT | "true" | "false" | "none"
//! field      = NAME [ ":" NAME "(" expr { "," expr } ")" ]
//!
//! expr       = or { "??" or }
//! or         = and { "or" and }
//! and        = not { "and" not }
//! not        = "not" not | comparison
//! comparison = sum { ( "==" | "!=" | "<" | "<=" | ">" | ">=" ) sum }
//! sum        = product { ( "+" | "-" ) product }
//! product    = signed { ( "*" | "/" | "//" | "%" ) signed }
//! signed     = ( "-" | "+" ) signed | power
//! power      = postfix [ ( "^" | "**" ) signed ]
//! postfix    = atom { "(" [ argument { "," argument } ] ")" | "[" subscript { "," subscript } "]" }
//! argument   = [ NAME "=" ] expr
//! subscript  = expr | [ expr ] ":" [ expr ]
//! atom       = INTEGER | TEXT | NAME | "true" | "false" | "none" | "inf"
//!            | "(" expr ")" | "[" [ expr { "," expr } ] "]"
//!            | "if" expr "then" expr "else" expr
//!            | "least" NAME "from" expr "where" expr
//! ```
//!
//! A line goes on inside brackets, after an operator or a comma, and before `then`, `else` and
//! `where`. A list in brackets may end in a comma.

pub(crate) mod ast;
mod expression;
pub(crate) mod habits;
mod lexer;
pub(crate) mod morphism;
mod parser;
mod statement;

pub(crate) use self::lexer::{KEYWORDS, header_span};
pub(crate) use self::parser::parse;

/// A range of bytes in a source.
pub(crate) type Span = std::ops::Range<usize>;
