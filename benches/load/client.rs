//! The least HTTP client that will do. It shares the cores with the server, and a heavy one would
//! lower the ceiling and so flatter every ratio.

use std::net::SocketAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Result;

pub const GZIP: &str = "Accept-Encoding: gzip, deflate\r\n";

/// Each with the header that a browser sends for it. Arabic has the longest pages.
pub const ENGLISH: Language =
    Language { name: "English", header: "Accept-Language: en-GB,en;q=0.9\r\n" };
pub const ARABIC: Language =
    Language { name: "Arabic", header: "Accept-Language: ar-EG,ar;q=0.9,en;q=0.8\r\n" };

#[derive(Clone, Copy)]
pub struct Language {
    pub name: &'static str,
    pub header: &'static str,
}

pub fn request(path: &str, player: u64, headers: &str, body: Option<&str>) -> String {
    let cookie = format!(
        "Host: nim.test\r\nCookie: nim_player={}\r\n",
        uuid::Uuid::from_u128(player.into())
    );
    match body {
        None => format!("GET {path} HTTP/1.1\r\n{cookie}{headers}\r\n"),
        Some(body) => format!(
            "POST {path} HTTP/1.1\r\n{cookie}{headers}Content-Length: {}\r\n\r\n{body}",
            body.len()
        ),
    }
}

pub struct Connection {
    stream: TcpStream,
    /// The last answer as it was on the wire, head and all.
    pub answer: Vec<u8>,
}

impl Connection {
    pub async fn to(address: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, answer: Vec::with_capacity(16 * 1024) })
    }

    /// The status, once the whole answer is in.
    pub async fn send(&mut self, request: &str) -> Result<u16> {
        self.stream.write_all(request.as_bytes()).await?;
        self.answer.clear();
        loop {
            if self.stream.read_buf(&mut self.answer).await? == 0 {
                return Err("the server closed the connection".into());
            }
            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut head = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(head_length) = head.parse(&self.answer)? else {
                continue;
            };
            let is_whole = match head.headers.iter().find(|header| header.name == "content-length")
            {
                Some(length) => {
                    self.answer.len() - head_length
                        == str::from_utf8(length.value)?.parse::<usize>()?
                }
                None => self.answer.ends_with(b"\r\n0\r\n\r\n"),
            };
            if is_whole {
                return Ok(head.code.unwrap_or_default());
            }
        }
    }

    /// The size of the answer, which must have this status.
    pub async fn expect(&mut self, status: u16, request: &str) -> Result<usize> {
        match self.send(request).await? {
            got if got == status => Ok(self.answer.len()),
            got => Err(format!("{got} for {}", request.lines().next().unwrap_or_default()).into()),
        }
    }

    /// Each piece of the last answer that follows `start`, up to a quote or the end of the line.
    pub fn find(&self, start: &str) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.answer);
        text.split(start)
            .skip(1)
            .filter_map(|rest| rest.split(['"', '\r']).next())
            .map(str::to_owned)
            .collect()
    }
}
