//! The words on a page, in each language.

use mazekit_level::Cost;
use mazekit_solver::NoRoute;

use crate::playback::count_steps;

/// The language of the words that a page has besides its titles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// A word or a phrase. In one that takes a number, `{}` stands for it.
#[derive(Clone, Copy)]
pub(super) enum Phrase {
    Name,
    Date,
    Instruction,
    WeaveInstruction,
    Start,
    Goal,
    Layer,
    NextLayer,
    LayerBefore,
    Maze,
    Answer,
    Page,
    KeyPage,
    Contents,
    HowToPlay,
    Answers,
    Part,
    AnswerOnPage,
    FromPage,
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[Self::English, Self::Chinese];

    /// Its two-letter code.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    pub(super) fn say(self, phrase: Phrase) -> &'static str {
        let words = match phrase {
            Phrase::Name => ["Name", "姓名"],
            Phrase::Date => ["Date", "日期"],
            Phrase::Instruction => [
                "Draw a line from the start to the goal. Do not cross a wall.",
                "从起点画一条线到终点，不能穿过墙。",
            ],
            Phrase::WeaveInstruction => ["A path can go under a bridge.", "路可以从桥下穿过。"],
            Phrase::Start => ["Start", "起点"],
            Phrase::Goal => ["Goal", "终点"],
            Phrase::Layer => ["Layer", "楼层"],
            Phrase::NextLayer => ["To the next layer", "去后一层"],
            Phrase::LayerBefore => ["To the layer before", "回前一层"],
            Phrase::Maze => ["Maze {}", "迷宫 {}"],
            Phrase::Answer => ["Answer {}", "答案 {}"],
            Phrase::Page => ["Page {}", "第 {} 页"],
            Phrase::KeyPage => ["Answer key · page {}", "答案 · 第 {} 页"],
            Phrase::Contents => ["Contents", "目录"],
            Phrase::HowToPlay => ["How to play", "玩法"],
            Phrase::Answers => ["Answers", "答案"],
            Phrase::Part => ["Part {}", "第 {} 部分"],
            Phrase::AnswerOnPage => ["Answer on page {}", "答案见第 {} 页"],
            Phrase::FromPage => [" · page {}", " · 第 {} 页"],
        };
        words[self as usize]
    }

    pub(super) fn numbered(self, phrase: Phrase, number: impl ToString) -> String {
        self.say(phrase).replace("{}", &number.to_string())
    }

    /// The cost is left out where it only repeats the steps.
    pub(super) fn steps_and_cost(self, steps: usize, cost: Cost) -> String {
        match (self, cost == Cost::ONE * steps as u64) {
            (Self::English, true) => count_steps(steps),
            (Self::English, false) => format!("{}, cost {cost}", count_steps(steps)),
            (Self::Chinese, true) => format!("{steps} 步"),
            (Self::Chinese, false) => format!("{steps} 步，代价 {cost}"),
        }
    }

    /// What follows the label of an answer that has no route.
    pub(super) fn no_route(self, why: NoRoute) -> String {
        match self {
            Self::English => format!(": {why}"),
            Self::Chinese => "：无路可走".into(),
        }
    }
}
