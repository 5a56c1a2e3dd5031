//! What a job can ask of the worker that runs it.

use std::collections::HashMap;

use mazekit::{Message, Setting};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::refusal::{Refusal, Result};

/// The most bytes in a file or a text. It leaves room to work in the 2 GiB or less that a phone gives a page.
const LARGEST_FILE: f64 = (1 << 26) as f64;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "export interface Host {
  size(id: string): number;
  bytes(id: string): Uint8Array;
  progress(share: number): void;
  deliver(bytes: Uint8Array): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The worker.
    #[wasm_bindgen(typescript_type = "Host")]
    #[derive(Debug)]
    pub type Host;

    #[wasm_bindgen(method)]
    fn size(this: &Host, id: &str) -> f64;

    #[wasm_bindgen(method)]
    fn bytes(this: &Host, id: &str) -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn progress(this: &Host, share: f64);

    #[wasm_bindgen(method)]
    fn deliver(this: &Host, bytes: &[u8]);
}

/// A file or a text of the user's. Its bytes stay with the host until they are needed, and never change.
#[derive(Clone, Deserialize, PartialEq)]
pub(crate) struct Upload {
    id: String,
    pub(crate) name: String,
}

/// The label of each setting's control, in the user's language.
pub(crate) type SettingLabels = HashMap<String, String>;

pub(crate) struct Context<'a> {
    pub(crate) host: &'a Host,
    pub(crate) labels: SettingLabels,
}

impl Context<'_> {
    pub(crate) fn read(&self, upload: &Upload) -> Result<Vec<u8>> {
        if self.host.size(&upload.id) > LARGEST_FILE {
            return Err(Refusal::too_large(format!("{} is over 64 MiB", upload.name)));
        }
        Ok(self.host.bytes(&upload.id))
    }

    /// Tells the user what share of the job is done, from 0 to 1.
    pub(crate) fn progress(&self, share: f64) {
        self.host.progress(share);
    }

    /// Hands over a file, and gives the job's result.
    pub(crate) fn deliver(&self, file: &[u8], extension: &str) -> Value {
        self.host.deliver(file);
        json!({ "extension": extension })
    }

    /// A message in the page's terms, in which a setting is a control.
    pub(crate) fn spell(&self, message: &Message) -> String {
        message.spell(|setting: &Setting| {
            let label = self.labels.get(setting.name()).map_or(setting.name(), String::as_str);
            setting.value().map_or_else(|| format!("“{label}”"), |value| format!("“{label}: {value}”"))
        })
    }
}
