//! What the OpenAPI document says of each path, for use before and after routing.

use serde_json::Value;

const PAGES: [&str; 5] = ["/", "/console", "/docs", "/metrics", "/openapi.json"];

pub struct KnownRoutes(Vec<Route>);

struct Route {
    pattern: String,
    methods: Vec<String>,
    reads_token: bool,
}

impl Route {
    /// Without the router's regular expressions, which are too slow to run again for each request.
    fn matches(&self, path: &str) -> bool {
        // From the end, where paths differ soonest.
        if !self.pattern.ends_with('}') && self.pattern.as_bytes().last() != path.as_bytes().last()
        {
            return false;
        }
        let is_slash = |byte: &u8| *byte == b'/';
        let mut segments = path.as_bytes().rsplit(is_slash);
        let fits = |wanted: &[u8]| {
            let given = segments.next();
            given.is_some_and(|given| {
                given == wanted || wanted.starts_with(b"{") && !given.is_empty()
            })
        };
        self.pattern.as_bytes().rsplit(is_slash).all(fits) && segments.next().is_none()
    }
}

impl KnownRoutes {
    pub fn new(document: &Value) -> Self {
        let paths = document["paths"].as_object().into_iter().flatten();
        let documented = paths.map(|(path, item)| {
            let operations = || item.as_object().into_iter().flatten();
            Route {
                pattern: path.clone(),
                methods: operations()
                    .map(|(method, _)| method.to_uppercase())
                    .collect(),
                reads_token: operations().any(|(_, operation)| operation.get("security").is_some()),
            }
        });
        let pages = PAGES.map(|path| Route {
            pattern: path.into(),
            methods: vec!["GET".into()],
            reads_token: false,
        });
        Self(documented.chain(pages).collect())
    }

    /// The methods that a path takes, if it is a route's.
    pub fn methods(&self, path: &str) -> Option<&[String]> {
        // Of `/sessions/join` and `/sessions/{id}`, the literal one is meant.
        let matches = self.0.iter().filter(|route| route.matches(path));
        let route = matches.max_by_key(|route| route.pattern == path)?;
        Some(&route.methods)
    }

    /// Whether the path is served without a look at any token, so that one proves nothing there.
    pub fn ignores_token(&self, path: &str) -> bool {
        let mut open_to_all = self.0.iter().filter(|route| !route.reads_token);
        !path.starts_with("/v1/") || open_to_all.any(|route| route.matches(path))
    }
}
