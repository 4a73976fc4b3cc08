//! What a learner must write for the tests to call: a function, several, or a class.

use super::Type;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub form: Form,
    /// For a class, its constructor under the class's name, and then its methods.
    pub functions: Vec<Signature>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Function,
    /// Each test names the one that it calls.
    Functions,
    Class,
}

/// A constructor's place among `Interface::functions`.
pub const CONSTRUCTOR: usize = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Option<Type>,
    /// Whether the result's stated range passes 2^53, which makes it a BigInt in JavaScript.
    pub returns_wide: bool,
    /// Whether it is read with no parentheses, in a language that has properties.
    pub is_property: bool,
    /// Whether some test expects an exception of it.
    pub may_raise: bool,
    /// When what the reference prints is part of the answer.
    pub prints: Checked,
    /// When the arguments after the reference's call are.
    pub args_after: Checked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Checked {
    #[default]
    Never,
    /// Where the reference prints something, or changes something.
    IfAny,
    Always,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
    /// Whether the stated range of its integers passes 2^53.
    pub wide: bool,
    /// Whether the stated range of its integers fits in 32 bits.
    pub narrow: bool,
    pub change: Change,
}

/// What a call may do to an argument, which decides how it is passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    None,
    /// It changes what a collection holds, but not a list's length.
    Items,
    /// It changes a list's length, or a value that is no collection.
    Whole,
}

impl Interface {
    pub fn is_class(&self) -> bool {
        self.form == Form::Class
    }

    pub fn is_constructor(&self, function: usize) -> bool {
        self.is_class() && function == CONSTRUCTOR
    }

    /// Each function or method with its place. A constructor is neither.
    pub fn named(&self) -> impl Iterator<Item = (usize, &Signature)> {
        self.functions.iter().enumerate().skip(self.is_class().into())
    }

    /// Whether the wrapper catches exceptions. Otherwise one ends the program.
    pub fn catches(&self) -> bool {
        self.is_class() || self.functions.iter().any(|function| function.may_raise)
    }

    /// Whether the wrapper marks where each call's printing starts.
    pub fn marks_output(&self) -> bool {
        self.functions.iter().any(|function| function.prints != Checked::Never)
    }

    pub fn mentions(&self, test: impl Fn(&Type) -> bool) -> bool {
        self.functions.iter().any(|function| function.mentions(&test))
    }

    /// The one function, if a test of it is no more than arguments and a result that JSON shows as they are.
    pub fn simple(&self) -> Option<&Signature> {
        let needs_notation = |ty: &Type| matches!(ty, Type::Map(..) | Type::Set(_) | Type::BigInt);
        let function = &self.functions[0];
        (self.form == Form::Function && function.only_returns() && !function.mentions(needs_notation))
            .then_some(function)
    }
}

impl Signature {
    /// Whether its result is all that is checked.
    pub fn only_returns(&self) -> bool {
        self.returns.is_some() && !self.may_raise && [self.prints, self.args_after] == [Checked::Never; 2]
    }

    pub fn mentions(&self, test: impl Fn(&Type) -> bool) -> bool {
        self.params.iter().map(|param| &param.ty).chain(&self.returns).any(|ty| ty.holds(&test))
    }

    /// The parameters whose values the wrapper sends back after a call, each with its place.
    pub fn watched(&self) -> impl Iterator<Item = (usize, &Param)> {
        let is_watched = |param: &Param| param.ty.is_collection() || param.change != Change::None;
        self.params.iter().enumerate().filter(move |(_, param)| self.args_after != Checked::Never && is_watched(param))
    }

    pub fn args_type(&self) -> Type {
        Type::Tuple(self.params.iter().map(|param| param.ty.clone()).collect())
    }
}
