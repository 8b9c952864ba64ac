//! `DATABASE_URL`. The driver skips a parameter that it does not know, so a slip in `sslmode`
//! would quietly turn the checking of certificates off.

use sqlx::postgres::PgConnectOptions;

const FORM: &str = "write it as postgres://user:password@host:5432/database";

/// What the driver reads, beside `options[NAME]`.
const PARAMETERS: [&str; 18] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
    "statement-cache-capacity",
    "ssl-mode",
    "ssl-root-cert",
    "ssl-ca",
    "ssl-cert",
    "ssl-key",
];
/// Other drivers spell these their own way, and nothing breaks without them.
const HARMLESS: [&str; 2] = ["application_name", "statement-cache-capacity"];

#[derive(Clone)]
pub struct DatabaseUrl {
    pub options: PgConnectOptions,
    /// Those meant for other drivers, which hosts put in the URLs that they hand out.
    pub ignored_parameters: Vec<String>,
}

impl DatabaseUrl {
    pub fn parse(text: &str) -> Result<Self, String> {
        if !text.starts_with("postgres://") && !text.starts_with("postgresql://") {
            return Err(FORM.into());
        }
        let options: PgConnectOptions = text.parse().map_err(|error| format!("{error}; {FORM}"))?;
        let (_, query) = text.split_once('?').unwrap_or_default();
        let ignored_parameters: Vec<String> = form_urlencoded::parse(query.as_bytes())
            .map(|(name, _)| name.into_owned())
            .filter(|name| !PARAMETERS.contains(&name.as_str()) && !name.starts_with("options["))
            .collect();
        for name in &ignored_parameters {
            if let Some(meant) = mistyped(name) {
                return Err(format!("`{name}` is not a parameter; write `{meant}`"));
            }
        }
        Ok(Self {
            // PgBouncer refuses it, and we read no floats.
            options: options.extra_float_digits(None),
            ignored_parameters,
        })
    }
}

/// The parameter that is one slip away from `name`, apart from case and punctuation. Only those count
/// that say which database is reached, and how safely.
fn mistyped(name: &str) -> Option<&'static str> {
    let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    let is_near = |known: &&str| strsim::osa_distance(&letters(known), &letters(name)) <= 1;
    PARAMETERS
        .into_iter()
        .find(is_near)
        .filter(|meant| !HARMLESS.contains(meant))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(query: &str) -> Result<Vec<String>, String> {
        DatabaseUrl::parse(&format!("postgres://db/game?{query}")).map(|url| url.ignored_parameters)
    }

    #[test]
    fn a_slip_in_a_parameter_is_refused_by_name() {
        for (typed, meant) in [
            ("sslmod", "sslmode"),
            ("SSL_Mode", "sslmode"),
            ("sslomde", "sslmode"),
            ("sslrootcrt", "sslrootcert"),
        ] {
            let refusal = parse(&format!("{typed}=secret")).unwrap_err();
            assert_eq!(
                refusal,
                format!("`{typed}` is not a parameter; write `{meant}`")
            );
        }
    }

    #[test]
    fn another_drivers_parameters_are_only_noted() {
        let others = [
            "channel_binding",
            "connect_timeout",
            "schema",
            "ApplicationName",
            "statement_cache_capacity",
            "sslcrl",
            "sslsni",
            "ssl",
        ];
        let query = others.map(|name| format!("{name}=x")).join("&");
        let ignored = parse(&format!("sslmode=require&options[jit]=off&{query}"));
        assert_eq!(ignored.unwrap(), others);
    }
}
