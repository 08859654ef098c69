//! Finds the route in a path, whether a proxy has left the sub-path on it or taken it off.

use std::sync::Arc;

use axum::extract::Request;

pub fn strip<Routes: Iterator<Item = &'static str>>(
    prefix: &str,
    routes: Routes,
) -> impl Fn(Request) -> Request + Clone + use<Routes> {
    let sections = routes.filter_map(first_segment).collect();
    let sub_path = Arc::new(SubPath { prefix: prefix.to_owned(), sections });
    move |mut request| {
        let uri = request.uri();
        let route = sub_path.route_of(uri.path());
        if route != uri.path() {
            let target = uri.query().map_or(route.to_owned(), |query| format!("{route}?{query}"));
            *request.uri_mut() = target.parse().unwrap_or_else(|_| uri.clone());
        }
        request
    }
}

struct SubPath {
    prefix: String,
    /// The first segment of every route.
    sections: Vec<&'static str>,
}

impl SubPath {
    /// The sub-path may be spelt like a route, as `/games` is. Then it comes off only where what
    /// remains is a route, and a bare `/games` stays the list.
    fn route_of<'a>(&self, path: &'a str) -> &'a str {
        let is_section = |segment: &str| self.sections.contains(&segment);
        let is_like_a_route = first_segment(path).is_some_and(is_section);
        let mut route = match path.strip_prefix(&self.prefix) {
            Some("") if !path.strip_prefix('/').is_some_and(is_section) => "/",
            Some("/") => "/",
            Some(rest) if first_segment(rest).is_some_and(is_section) => rest,
            Some(rest) if first_segment(rest).is_some() && !is_like_a_route => rest,
            _ => path,
        };
        // A proxy that strips `/nim` and not `/nim/` doubles the slash, and people add one at the end.
        while route.starts_with("//") {
            route = &route[1..];
        }
        route.strip_suffix('/').filter(|route| !route.is_empty()).unwrap_or(route)
    }
}

fn first_segment(path: &str) -> Option<&str> {
    path.strip_prefix('/')?.split('/').next().filter(|segment| !segment.is_empty())
}
