//! Output on Linux through the PulseAudio protocol, which PipeWire also serves.
//!
//! It links no C library, whereas cpal cannot be built on Linux without ALSA's development files.

use super::line::{LINGER, Line, Outcome, RATE};
use pulseaudio::protocol::{self as pa, Command, stream::BufferAttr};
use std::error::Error;
use std::ffi::CStr;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

const NAME: &CStr = c"Sundown Roundup";
/// The bytes in a frame, which is two channels of `f32`.
const FRAME_BYTES: usize = 8;
/// How much the server is asked to keep buffered, in milliseconds. Left to itself it keeps two seconds.
const LATENCY_MS: u32 = 40;
/// The most frames in one message.
const BUFFER: usize = 1_024;
/// A server that is silent for so long has hung, or has suspended its sink.
const PATIENCE: Duration = Duration::from_secs(5);

/// Plays until sound is no longer wanted or the connection breaks.
pub fn play(line: &Line) -> Outcome {
    let mut stream = Stream::connect()?;
    line.open(RATE);
    while line.is_wanted() {
        stream.feed(line)?;
    }
    line.close();
    let closed = Instant::now();
    while closed.elapsed() < LINGER {
        stream.feed(line)?;
    }
    Ok(())
}

struct Stream {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    /// How many bytes the server has asked for and not had.
    owed: usize,
}

impl Stream {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("there is no sound server")?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut socket = BufReader::new(socket);

        // A server that trusts its own user takes any cookie of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = pa::AuthParams { version: pa::MAX_VERSION, supports_shm: false, supports_memfd: false, cookie };
        pa::write_command_message(socket.get_mut(), 0, &Command::Auth(auth), pa::MAX_VERSION)?;
        let (_, reply) = pa::read_reply_message::<pa::AuthReply>(&mut socket, pa::MAX_VERSION)?;
        let version = reply.version.min(pa::MAX_VERSION);

        let mut name = pa::Props::new();
        name.set(pa::Prop::ApplicationName, NAME);
        pa::write_command_message(socket.get_mut(), 1, &Command::SetClientName(name), version)?;
        pa::read_reply_message::<pa::SetClientNameReply>(&mut socket, version)?;

        pa::write_command_message(socket.get_mut(), 2, &Command::CreatePlaybackStream(stream_params()), version)?;
        let (_, reply) = pa::read_reply_message::<pa::CreatePlaybackStreamReply>(&mut socket, version)?;
        Ok(Self { socket, version, channel: reply.channel, owed: reply.requested_bytes as usize })
    }

    /// Sends what is owed, then waits for the server's next message.
    fn feed(&mut self, line: &Line) -> Outcome {
        let mut points = [0.0; 2 * BUFFER];
        while self.owed >= FRAME_BYTES {
            let frames = (self.owed / FRAME_BYTES).min(BUFFER);
            line.fill(&mut points[..2 * frames], 2);
            let bytes = points.map(f32::to_le_bytes);
            pa::write_memblock(self.socket.get_mut(), self.channel, bytes[..2 * frames].as_flattened(), 0)?;
            self.owed -= frames * FRAME_BYTES;
        }
        match pa::read_command_message(&mut self.socket, self.version)?.1 {
            Command::Request(request) => self.owed += request.length as usize,
            Command::PlaybackStreamKilled(_) => return Err("the sound server closed the stream".into()),
            _ => {}
        }
        Ok(())
    }
}

fn stream_params() -> pa::PlaybackStreamParams {
    let target_length = RATE / 1_000 * LATENCY_MS * FRAME_BYTES as u32;
    let mut params = pa::PlaybackStreamParams {
        sample_spec: pa::SampleSpec { format: pa::SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
        channel_map: pa::ChannelMap::stereo(),
        cvolume: Some(pa::ChannelVolume::norm(2)),
        buffer_attr: BufferAttr { target_length, ..Default::default() },
        ..Default::default()
    };
    params.flags.adjust_latency = true;
    params.props.set(pa::Prop::MediaName, NAME);
    params
}
