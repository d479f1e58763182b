pub fn starts_with_key(head: &[u8]) -> bool {
    head.starts_with(b"ncols")
}
