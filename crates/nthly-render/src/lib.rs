//! The answers, explanations and pictures of nthly.
