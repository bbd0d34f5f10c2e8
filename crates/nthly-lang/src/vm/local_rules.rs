//! The rules of a block, which last for one round or call of it.

use std::cell::RefCell;
use std::rc::Rc;

use super::machine::Machine;
use crate::code::{LocalRules, Operand};
use crate::error::Result;
use crate::value::{Environment, Object};

impl Machine<'_> {
    pub(super) fn open_rules(&mut self, LocalRules { rules, unset }: &LocalRules) -> Result<()> {
        let frame = self.frame();
        let outer = frame.rule.and_then(|rule| self.context.rules[rule].environment.clone());
        let environment = Rc::new(Environment { registers: RefCell::default(), outer });
        unset.iter().for_each(|name| self.set(*name, Object::Unset));
        for (register, clauses) in rules {
            let rule = self.context.rules.add(clauses.clone(), Some(environment.clone()));
            self.set(*register, Object::Rule(rule));
        }
        let registers = self.registers[frame.base as usize..].to_vec();
        self.context.hold(registers.len() + 16 * rules.len())?;
        self.context.spend(registers.len() + 10 * rules.len())?;
        environment.registers.replace(registers);
        Ok(())
    }

    pub(super) fn share(&mut self, name: Operand, rule: Operand) {
        if let Object::Rule(rule) = self.get(rule)
            && let Some(environment) = &self.context.rules[*rule].environment
        {
            environment.registers.borrow_mut()[name.address(0)] = self.get(name).clone();
        }
    }

    /// Only a block's value can take one of its rules out: lists hold none, and a memo outside has
    /// them only under keys that can no longer be asked.
    pub(super) fn close_rules(&mut self, rules: &[Operand], value: Operand) {
        if !self.get(value).holds_code() {
            for register in rules {
                if let Object::Rule(rule) = *self.get(*register) {
                    self.context.rules.remove(rule);
                }
            }
        }
    }
}
