use jugs_judge::JUDGES;
use yew::AttrValue;

/// What is in the box, and what a button last took out of it.
#[derive(Clone, Default, PartialEq)]
pub struct Input {
    pub text: AttrValue,
    replaced: Option<AttrValue>,
}

#[derive(Clone)]
pub enum Edit {
    /// By typing or pasting, which the browser can undo.
    Typed(AttrValue),
    Replace(AttrValue),
    BringBack,
}

impl Input {
    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Typed(text) => self.text = text,
            Edit::Replace(text) => self.replace(text),
            Edit::BringBack => {
                if let Some(text) = self.replaced.take() {
                    self.replace(text);
                }
            }
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn can_bring_back(&self) -> bool {
        self.replaced.is_some()
    }

    /// Keeps the present text, if it is the user's own.
    fn replace(&mut self, text: AttrValue) {
        let is_sample = JUDGES.iter().any(|judge| self.text == judge.input_text(judge.sample));
        if !self.is_blank() && !is_sample {
            self.replaced = Some(self.text.clone());
        }
        self.text = text;
    }
}
