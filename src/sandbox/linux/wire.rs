//! What the grader and its supervisor say to each other, over a socket that also carries descriptors.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::io::{Errno, retry_on_intr};
use rustix::net::{
    AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage,
    SendFlags, SocketFlags, SocketType,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::sandbox::{ByteSize, Collect, Command, Ending, Limits, StopWhen, Tier, View};

const MAX_MESSAGE: usize = 1 << 16;
const MAX_DESCRIPTORS: usize = 5;

#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    pub tier: Tier,
    pub view: View,
    pub temp: std::path::PathBuf,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// With the content as a descriptor.
    Install(String),
    Link(String, std::path::PathBuf),
    /// Empties the program directory.
    Uninstall,
    StartForkServer(Command, Limits),
    /// With standard input, output and error, then the return pipe. A `Place` follows for each file.
    Run(RunRequest),
    Place(String),
    /// Means nothing once the job has ended.
    Stop(StopWhen),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RunRequest {
    pub command: Command,
    pub argv: Vec<String>,
    pub fork_server: Option<Command>,
    pub limits: Limits,
    pub files: usize,
    pub file_bytes: u64,
    pub collect: Collect,
    /// Whether a fork server's child that is out of time may first flush its output.
    pub may_flush: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Ready {
        cgroup_version: Option<u8>,
        landlock_abi: Option<u32>,
    },
    /// A file that the job made, as a descriptor.
    Created(String),
    Ended(Usage),
    Failed(String),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Usage {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_memory: ByteSize,
}

#[derive(Debug)]
pub struct Channel {
    socket: OwnedFd,
    buffer: Vec<u8>,
}

impl Channel {
    pub fn pair() -> io::Result<(Self, OwnedFd)> {
        let (ours, theirs) =
            rustix::net::socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)?;
        Ok((Self::new(ours), theirs))
    }

    pub fn new(socket: OwnedFd) -> Self {
        Self { socket, buffer: vec![0; MAX_MESSAGE] }
    }

    pub fn send(&self, message: &impl Serialize, descriptors: &[BorrowedFd]) -> io::Result<()> {
        self.send_bytes(&postcard::to_stdvec(message).map_err(io::Error::other)?, descriptors)
    }

    pub fn send_bytes(&self, bytes: &[u8], descriptors: &[BorrowedFd]) -> io::Result<()> {
        if bytes.len() > MAX_MESSAGE {
            return Err(io::Error::other("a command is too long for the sandbox"));
        }
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_DESCRIPTORS))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        if !descriptors.is_empty() {
            rights.push(SendAncillaryMessage::ScmRights(descriptors));
        }
        retry_on_intr(|| rustix::net::sendmsg(&self.socket, &[IoSlice::new(bytes)], &mut rights, SendFlags::NOSIGNAL))?;
        Ok(())
    }

    /// None once the other side has gone.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<Option<(T, Vec<OwnedFd>)>> {
        let Some((bytes, descriptors)) = self.receive_bytes()? else { return Ok(None) };
        Ok(Some((postcard::from_bytes(bytes).map_err(io::Error::other)?, descriptors)))
    }

    pub fn receive_bytes(&mut self) -> io::Result<Option<(&[u8], Vec<OwnedFd>)>> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MAX_DESCRIPTORS))];
        let mut rights = RecvAncillaryBuffer::new(&mut space);
        let length = loop {
            let buffers = &mut [IoSliceMut::new(&mut self.buffer)];
            match rustix::net::recvmsg(&self.socket, buffers, &mut rights, RecvFlags::CMSG_CLOEXEC) {
                // A reset is reported once, ahead of whatever the other side said before it went.
                Err(Errno::INTR | Errno::CONNRESET) => {}
                received => break received?.bytes,
            }
        };
        let mut descriptors = Vec::new();
        for message in rights.drain() {
            if let RecvAncillaryMessage::ScmRights(sent) = message {
                descriptors.extend(sent);
            }
        }
        Ok((length > 0).then(|| (&self.buffer[..length], descriptors)))
    }

    pub fn disconnect(&self) {
        rustix::net::shutdown(&self.socket, rustix::net::Shutdown::Both).ok();
    }
}

impl AsFd for Channel {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        /// A job holds no end of the channel. It only chooses the names of the files that it makes.
        #[test]
        fn any_name_arrives_whole_and_a_mutated_message_in_bounded_memory(
            name in any::<String>(),
            place in any::<prop::sample::Index>(),
            // Bytes with the high bit set spell huge lengths.
            inserted in prop::collection::vec(prop_oneof![0..8u8, Just(0xff), any::<u8>()], 0..24),
        ) {
            let (sender, theirs) = Channel::pair().unwrap();
            let mut receiver = Channel::new(theirs);
            let mut bytes = postcard::to_stdvec(&Reply::Created(name.clone())).unwrap();
            sender.send_bytes(&bytes, &[]).unwrap();
            prop_assert!(matches!(receiver.receive(), Ok(Some((Reply::Created(made), _))) if made == name));

            let at = place.index(bytes.len());
            bytes.splice(at..at, inserted);
            sender.send_bytes(&bytes, &[]).unwrap();
            if let Ok(Some((Reply::Created(text) | Reply::Failed(text), _))) = receiver.receive() {
                prop_assert!(text.capacity() <= bytes.len());
            }
        }
    }
}
