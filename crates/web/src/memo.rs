//! Keeps the last result of some slow work, since most jobs differ little from the one before.

use crate::refusal::Result;

pub(crate) struct Memo<K, V>(Option<(K, Result<V>)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: Clone + PartialEq, V> Memo<K, V> {
    /// What `work` gives, which must depend on the key alone. A refusal is kept too.
    pub(crate) fn get(&mut self, key: &K, work: impl FnOnce() -> Result<V>) -> Result<&V> {
        // The old result goes first, so that the two are never in memory together.
        self.0.take_if(|(kept, _)| kept != key);
        self.0.get_or_insert_with(|| (key.clone(), work())).1.as_ref().map_err(Clone::clone)
    }
}
