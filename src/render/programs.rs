use std::collections::{HashMap, hash_map::Entry};

use crate::{
    draw::Inputs,
    gl::{Error, Gl, Program},
};

/// One shader's logic, built for each kind of input as it is needed.
pub(super) struct Programs {
    sources: [&'static str; 2],
    built: HashMap<Inputs, Program>,
}

impl Programs {
    pub(super) fn new(sources: [&'static str; 2]) -> Self {
        Self { sources, built: HashMap::new() }
    }

    pub(super) fn get(&mut self, gl: &Gl, inputs: Inputs) -> Result<&Program, Error> {
        Ok(match self.built.entry(inputs) {
            Entry::Occupied(built) => built.into_mut(),
            Entry::Vacant(empty) => {
                empty.insert(inputs.program(gl, self.sources[0], self.sources[1])?)
            }
        })
    }
}
