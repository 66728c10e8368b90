//! Files that people type, and files that the programs write.
