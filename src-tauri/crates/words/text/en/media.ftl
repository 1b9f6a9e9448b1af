## Media
