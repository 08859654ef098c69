//! One file a page: the handler beside its template's struct.

pub mod action;
pub mod analysis;
pub mod asset;
pub mod chart;
mod class_link;
pub mod course;
pub mod daily;
pub mod delete;
pub mod game;
pub mod games;
pub mod health;
pub mod import;
pub mod learn;
pub mod lesson;
pub mod manifest;
pub mod new;
pub mod opponent;
pub mod proof;
pub mod puzzle;
pub mod puzzles;
mod quiz;
pub mod reply;
pub mod review;
pub mod robots;
pub mod rules;
pub mod text;
pub mod worksheet;
