//! Text with `{fields}` in it: the form of an answer, and of a position in one.

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TemplatePart<F> {
    Text(String),
    Field(F),
}

pub(crate) trait Field: Copy + PartialEq + 'static {
    const ALL: &[(&str, Self)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerField {
    Steps,
    /// The steps and one more.
    Tiles,
    Moves,
    Path,
    Cost,
    /// The case's number, from 1.
    Case,
    /// The greatest distance from the starts.
    Farthest,
    /// A table of all those distances.
    Distances,
}

impl Field for AnswerField {
    const ALL: &[(&str, Self)] = &[
        ("{steps}", Self::Steps),
        ("{tiles}", Self::Tiles),
        ("{moves}", Self::Moves),
        ("{path}", Self::Path),
        ("{cost}", Self::Cost),
        ("{case}", Self::Case),
        ("{farthest}", Self::Farthest),
        ("{distances}", Self::Distances),
    ];
}

impl AnswerField {
    /// With its braces.
    pub(crate) fn name(self) -> &'static str {
        Self::ALL.iter().find(|known| known.1 == self).map_or("", |known| known.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Coordinate {
    Row,
    Col,
}

impl Field for Coordinate {
    const ALL: &[(&str, Self)] = &[("{row}", Self::Row), ("{col}", Self::Col)];
}

/// Each field stands at most once, and is parted from its neighbours so that it can be read back.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String", bound = "F: Field")]
pub(crate) struct Template<F>(pub(crate) Vec<TemplatePart<F>>);

impl<F: Field> Template<F> {
    pub(crate) fn has_any(&self, fields: &[F]) -> bool {
        fields.iter().any(|&field| self.0.contains(&TemplatePart::Field(field)))
    }

    pub(crate) fn ends_line(&self) -> bool {
        matches!(self.0.last(), Some(TemplatePart::Text(text)) if text.ends_with('\n'))
    }
}

impl<F: Field> TryFrom<String> for Template<F> {
    type Error = String;

    fn try_from(source: String) -> Result<Self, String> {
        let (mut pieces, mut rest) = (Vec::new(), source.as_str());
        while let Some(symbol) = rest.chars().next() {
            if let Some(&(name, field)) = F::ALL.iter().find(|(name, _)| rest.starts_with(name)) {
                if pieces.contains(&TemplatePart::Field(field)) {
                    return Err(format!("{name} may stand only once"));
                }
                rest = &rest[name.len()..];
                if runs_on(rest) || F::ALL.iter().any(|(next, _)| rest.starts_with(next)) {
                    return Err(format!(
                        "{name} would run into what follows: put a space or a sign after it"
                    ));
                }
                pieces.push(TemplatePart::Field(field));
                continue;
            }
            let is_brace = matches!(symbol, '{' | '}');
            if is_brace && !rest[1..].starts_with(symbol) {
                let names: Vec<&str> = F::ALL.iter().map(|&(name, _)| name).collect();
                return Err(format!("the fields are {}; write {{{{ or }}}} for a brace", names.join(", ")));
            }
            rest = &rest[symbol.len_utf8() + usize::from(is_brace)..];
            match pieces.last_mut() {
                Some(TemplatePart::Text(text)) => text.push(symbol),
                _ => pieces.push(TemplatePart::Text(symbol.into())),
            }
        }
        Ok(Self(pieces))
    }
}

/// Whether this text would be taken for more of a number or of the moves before it.
pub(super) fn runs_on(text: &str) -> bool {
    text.starts_with(|next: char| next.is_ascii_digit() || "UDLR".contains(next))
}

/// The form of a position: the text before the row, between it and the column, and after that.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Template<Coordinate>")]
pub(crate) struct Position([String; 3]);

impl Position {
    pub(crate) fn texts(&self) -> [&str; 3] {
        self.0.each_ref().map(String::as_str)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self(["(", ",", ")"].map(String::from))
    }
}

impl TryFrom<Template<Coordinate>> for Position {
    type Error = &'static str;

    fn try_from(template: Template<Coordinate>) -> Result<Self, Self::Error> {
        let (mut texts, mut axes) = (<[String; 3]>::default(), Vec::new());
        for piece in template.0 {
            match piece {
                TemplatePart::Text(text) => texts[axes.len()] = text,
                TemplatePart::Field(axis) => axes.push(axis),
            }
        }
        if axes == [Coordinate::Row, Coordinate::Col] {
            Ok(Self(texts))
        } else {
            Err("a position holds {row}, then {col}")
        }
    }
}

impl Template<AnswerField> {
    /// The text of a template whose only field is the case's number, for the case with so many before it.
    pub(crate) fn for_case(&self, before: usize) -> String {
        let piece = |piece: &TemplatePart<_>| match piece {
            TemplatePart::Text(text) => text.clone(),
            TemplatePart::Field(_) => (before + 1).to_string(),
        };
        self.0.iter().map(piece).collect()
    }
}
