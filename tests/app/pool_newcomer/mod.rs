//! Pool as a newcomer plays it, or a friend who is handed the phone.
