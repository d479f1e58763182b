//! Occlusion queries (section 4.1.7).

use vertexlab_gl::OcclusionQuery;

use super::{
    Context, ErrorCode, Unsupported,
    machine::{Machine, Outcome, require},
    names::Names,
};

#[derive(Default)]
pub(super) struct Queries {
    names: Names<OcclusionQuery>,
    /// The name of the one that is counting, or 0.
    current: u32,
}

impl Context {
    /// `glGenQueries`
    pub fn gen_queries(&mut self, names: &mut [u32]) {
        self.at_once(|machine| Ok(&mut machine.queries.names).map(|all| all.generate(names)));
    }

    /// `glIsQuery`
    pub fn is_query(&mut self, name: u32) -> bool {
        self.at_once(|machine| Ok(machine.queries.names.get(name).is_some())).unwrap_or(false)
    }

    /// `glDeleteQueries`
    pub fn delete_queries(&mut self, names: &[u32]) {
        self.at_once(|machine| {
            for &name in names.iter().filter(|&&name| name != 0) {
                if name == machine.queries.current {
                    machine.end_query()?;
                }
                machine.queries.names.remove(name);
            }
            Ok(())
        });
    }

    /// `GL_CURRENT_QUERY`
    pub fn current_query(&self) -> u32 {
        self.machine.queries.current
    }

    /// `GL_QUERY_RESULT`, which waits for it.
    pub fn query_result(&mut self, name: u32) -> Option<u32> {
        self.at_once(|machine| machine.queries.ended(name).map(OcclusionQuery::result))
    }

    /// `GL_QUERY_RESULT_AVAILABLE`
    pub fn query_result_available(&mut self, name: u32) -> Option<bool> {
        self.at_once(|machine| machine.queries.ended(name).map(OcclusionQuery::is_available))
    }
}

impl Queries {
    fn ended(&self, name: u32) -> Result<&OcclusionQuery, ErrorCode> {
        let query = self.names.get(name).filter(|_| name != self.current);
        query.map(|query| &**query).ok_or(ErrorCode::InvalidOperation)
    }
}

impl Machine {
    pub fn begin_query(&mut self, name: u32) -> Outcome {
        require(name != 0 && self.queries.current == 0, ErrorCode::InvalidOperation)?;
        if self.backend.limits.query_counter_bits == 0 {
            self.report(Unsupported::SampleCounts);
        }
        if self.queries.names.get(name).is_none() {
            let query =
                OcclusionQuery::new(&self.backend.device).map_err(|error| self.failed(error))?;
            self.queries.names.insert(name, query);
        }
        self.submit();
        self.queries.ended(name)?.begin();
        self.queries.current = name;
        Ok(())
    }

    pub fn end_query(&mut self) -> Outcome {
        self.submit();
        let name = std::mem::take(&mut self.queries.current);
        self.queries.ended(name).map(OcclusionQuery::end)
    }
}
