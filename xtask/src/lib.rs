//! `cargo xtask`: the one door to the project's chores.

#![forbid(unsafe_code)]

mod android;
mod check;
mod desktop;
mod files;
mod fonts;
mod icons;
mod image;
mod ios;
mod lab;
mod languages;
mod licences;
mod notices;
mod pictures;
mod project;
mod symbols;
mod tool;
mod toolchain;
mod web;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use std::process::ExitCode;

/// Sundown Roundup's chores. docs/web.md, docs/phones.md and docs/desktops.md have the details.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build the game as a static site, in target/dist/web
    Web(web::Order),
    /// Build target/dist/sundown-roundup.apk
    ///
    /// It is signed with your development key, unless ROUNDUP_KEYSTORE, ROUNDUP_KEY_ALIAS and
    /// ROUNDUP_KEYSTORE_PASSWORD name another.
    Apk,
    /// Build target/dist/sundown-roundup.ipa, which must be signed before a phone accepts it
    Ipa,
    /// Build the desktop packages into target/dist
    Desktop(desktop::Order),
    /// Draw the app's icons into target/icons
    Icons,
    /// Cut each language's font down to its characters, after a change to assets/languages
    Fonts,
    /// Write assets/licences.json afresh, after a change to Cargo.lock
    Licences,
    /// Film the bot's best haul in each of some days, as docs/images/trailer.gif
    Trailer {
        #[arg(value_name = "LEVEL", default_values = pictures::FILMED_DAYS)]
        levels: Vec<String>,
        #[command(flatten)]
        lab: lab::Choice,
    },
    /// Take screenshots into docs/images: the main screens, and the bot at work in some days
    Pictures {
        #[arg(value_name = "LEVEL", default_values = pictures::DAYS)]
        levels: Vec<String>,
        #[command(flatten)]
        lab: lab::Choice,
    },
    /// Build both packages and check them, running the Android library under qemu
    CheckPhones {
        /// By default, all of them
        #[arg(value_name = "CHECK")]
        checks: Vec<check::Check>,
        #[command(flatten)]
        lab: lab::Choice,
    },
    /// Print the Debian packages that a task needs and this system lacks
    MissingPackages {
        #[arg(default_value = "check-phones")]
        task: TaskWithNeeds,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum TaskWithNeeds {
    CheckPhones,
    Desktop,
}

pub fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("error: {fault:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Web(order) => order.carry_out()?,
        Task::Apk => println!("{}", android::build_apk()?.display()),
        Task::Ipa => println!("{}", ios::build_ipa()?.display()),
        Task::Desktop(order) => order.build()?.iter().for_each(|package| println!("{}", package.display())),
        Task::Icons => println!("{}", icons::draw()?.display()),
        Task::Fonts => fonts::make()?.iter().for_each(|font| println!("{}", font.display())),
        Task::Licences => println!("{}", licences::write()?.display()),
        Task::Trailer { levels, lab } => println!("{}", pictures::trailer(&lab.find()?, &levels)?.display()),
        Task::Pictures { levels, lab } => println!("{}", pictures::screenshots(&lab.find()?, &levels)?.display()),
        Task::CheckPhones { checks, lab } => check::run(&checks, lab)?,
        Task::MissingPackages { task } => {
            let needs = match task {
                TaskWithNeeds::CheckPhones => check::needs(),
                TaskWithNeeds::Desktop => desktop::needs(),
            };
            println!("{}", toolchain::system::missing_to_build(&needs).join(" "));
        }
    }
    Ok(())
}
