//! Plays the whole app by touch, as a script would. One binary, so that it links once.

mod album;
mod balance;
mod cost;
mod days;
mod fingers;
mod herds;
mod keys;
mod lab;
mod layers;
mod loops;
mod menus;
mod modes;
mod monkey;
mod pause;
mod player;
mod pool;
mod pool_games;
mod recording;
mod resting;
mod saves;
mod settings;
mod shapes;
mod species;
mod touch_test;
mod tour;
mod two_hands;
