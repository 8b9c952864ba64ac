//! Flags, the environment and `.env`.

use std::{fs, net::TcpListener};

use crate::harness::{Client, Database, Process, Server, cardroom};

/// The error of a start that must fail. It has no database to reach, should a check be missing.
async fn refusal(settings: &[(&str, &str)]) -> String {
    let mut command = cardroom();
    command
        .env("DATABASE_URL", "postgres:///none?host=/nonexistent")
        .envs(settings.to_vec());
    let finished = Process::spawn(&mut command).finish().await;
    assert!(matches!(finished.code, Some(1 | 2)), "{finished:?}");
    finished.stderr
}

#[tokio::test]
async fn a_bad_setting_stops_the_start_and_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (name, value) in [
        ("CARDROOM_LISTEN", "8080"),
        ("CARDROOM_LISTEN", &taken),
        ("CARDROOM_TIMEZONE", "Asia/Beijing"),
        ("CARDROOM_TURN_SECONDS", "0"),
        ("CARDROOM_TURN_SECONDS", "NaN"),
        ("CARDROOM_MATCH_WAIT_SECONDS", "-1"),
        ("CARDROOM_RATE_LIMITS", "sometimes"),
        ("CARDROOM_CORS_ORIGINS", "example.com"),
        ("CARDROOM_TRUSTED_PROXIES", "10.0.0.0/33"),
        ("CARDROOM_DATABASE_CONNECTIONS", "0"),
        ("CARDROOM_LOG", "loud"),
        ("CARDROOM_PACK_AFTER_HOURS", "a day"),
        ("CARDROOM_RETENTION_DAYS", "0"),
        ("CARDROOM_RETENTION_DAYS", "1e99"),
        ("DATABASE_URL", "postgres:///none?host=/nonexistent"),
    ] {
        let error = refusal(&[(name, value)]).await;
        assert!(error.contains(name), "{name}={value}: {error}");
    }
}

#[tokio::test]
async fn a_bad_secret_is_named_but_not_shown() {
    for (name, value) in [
        ("CARDROOM_ADMIN_TOKEN", "hunter2"),
        ("DATABASE_URL", "mysql://ann:hunter2@localhost/cards"),
        (
            "DATABASE_URL",
            "postgres://ann:hunter2@localhost:port/cards",
        ),
        (
            "DATABASE_URL",
            "postgres://ann:hunter2@localhost/cards?host=/nonexistent",
        ),
    ] {
        let error = refusal(&[(name, value)]).await;
        assert!(
            error.contains(name) && !error.contains("hunter2"),
            "{error}"
        );
    }
}

#[tokio::test]
async fn an_env_file_works_however_it_was_saved() {
    const TOKEN: &str = r"C:\new\$HOME#and-16-more-characters";
    let database = Database::create().await;
    let text = format!(
        "\u{feff}DATABASE_URL=\"{}\"\r\nOTHER_PROGRAM='x' # its own\r\n# 牌室\r\n\r\nCARDROOM_DATA_DIR=C:\\Program Files\\cardroom\\\r\n\
         CARDROOM_ADMIN_TOKEN = {TOKEN}  # a comment\r\nCARDROOM_TIMEZONE=\r\n\
         export CARDROOM_TRUSTED_PROXIES=10.0.0.1, 10.0.0.2",
        database.url()
    );
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        text.replace("\r\n", "\r").into_bytes(),
        text.into_bytes(),
        utf16,
    ] {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join(".env"), bytes).unwrap();
        let mut process = Process::spawn(cardroom().current_dir(&dir));
        let admin = Client::new(&process.serving_url().await).with_token(TOKEN);
        admin.get("/v1/admin/players?name=ann").await.expect(200);
    }
}

#[tokio::test]
async fn a_flag_beats_the_environment_which_beats_the_file_and_empty_is_unset() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(
        dir.path().join(".env"),
        "CARDROOM_TIMEZONE=from-file\nCARDROOM_LOG=\n",
    )
    .unwrap();
    for (args, variable, winner) in [
        (
            &["--timezone", "from-flag"][..],
            "from-environment",
            "from-flag",
        ),
        (&["serve"], "from-environment", "from-environment"),
        (&[], "", "from-file"),
    ] {
        let mut command = cardroom();
        command
            .current_dir(&dir)
            .args(args)
            .env("CARDROOM_TIMEZONE", variable);
        let error = Process::spawn(&mut command).finish().await.stderr;
        assert!(
            error.contains(winner) && error.contains("CARDROOM_TIMEZONE"),
            "{error}"
        );
    }
}

/// The error of a start in a folder with this `.env`.
async fn refusal_of_file(text: &str) -> String {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join(".env"), text).unwrap();
    let mut command = cardroom();
    command
        .current_dir(&dir)
        .env("DATABASE_URL", "postgres:///none?host=/nonexistent");
    Process::spawn(&mut command).finish().await.stderr
}

#[tokio::test]
async fn another_programs_lines_neither_stop_the_start_nor_hide_a_setting() {
    // The bad zone is refused by name only if the whole file was read, and read rightly.
    const OURS: &str = "CARDROOM_TIMEZONE='a$b\\n'";
    for theirs in [
        "BARE",
        "export BARE # not for cardroom",
        "TEST_DATABASE_URL",
        "YAML_STYLE: cardroom",
        "source ../other.env",
        "KEY=\"-----BEGIN KEY-----\nYWJj+/==\n\n-----END KEY-----\" # its own",
        "SCRIPT='\nCARDROOM_TIMEZONE=inside\nCARDROOM_NO_SETTING=1\n'",
        "JSON=\"{\n  \\\"cardroom\\\": 1,\n  \\\"cardroom_too\\\": 2\n}\"",
        "ESCAPED=\"a \\\"b\\\" c\"",
        "FOLDER=\"C:\\cards\\\"",
        "STRAY=\"never closed",
        "STRAY='never closed",
        "CONTINUED=one \\\n  two",
    ] {
        for text in [format!("{theirs}\n{OURS}\n"), format!("{OURS}\n{theirs}\n")] {
            let error = refusal_of_file(&text).await;
            assert!(error.contains(r"invalid value 'a$b\n'"), "{text}{error}");
        }
    }
    let error = refusal_of_file("KEY='a\nb'\nCARDROOM_TIME_ZONE=UTC\n").await;
    assert!(error.contains(".env line 3: CARDROOM_TIME_ZONE"), "{error}");
}

#[test]
fn git_ignores_the_file_that_holds_the_secrets() {
    let mut ignored = include_str!("../../.gitignore").lines();
    assert!(ignored.any(|pattern| pattern == ".env"));
}

#[tokio::test]
async fn a_broken_env_file_names_its_line() {
    let dir = tempfile::tempdir().unwrap();
    for line in [
        "CARDROOM_TIMEZONE UTC",
        "CARDROOM_TIMEZONE=\"UTC",
        "CARDROOM_TIME_ZONE=UTC",
        "cardroom_timezone=UTC",
        "set CARDROOM_TIMEZONE=UTC",
        "$env:CARDROOM_TIMEZONE=UTC",
        "CARDROOM_GAMES=\"memory\",\"san_gong\"",
        "CARDROOM_GAMES=\"memory,\nsan_gong\"",
        "CARDROOM_ADMIN_TOKEN",
        "DATABASE_URL",
        "DATABASE_URL: postgres://localhost/cards",
        "DATABASE_URL='postgres://localhost/cards",
        "D\0A\0T\0A\0B\0A\0S\0E\0_\0U\0R\0L\0=\0x\0",
    ] {
        fs::write(dir.path().join(".env"), format!("# first\r\n{line}\r\n")).unwrap();
        let error = Process::spawn(cardroom().current_dir(&dir))
            .finish()
            .await
            .stderr;
        assert!(error.contains(".env line 2"), "{error}");
    }
    let mut without_settings = Process::spawn(cardroom().current_dir(&dir).arg("openapi"));
    assert_eq!(without_settings.finish().await.code, Some(0));
}

#[tokio::test]
async fn a_tilde_in_the_data_folder_is_the_home_folder() {
    let error = refusal(&[
        ("DATABASE_URL", ""),
        ("HOME", "/dev/null"),
        ("CARDROOM_DATA_DIR", "~/cards"),
    ])
    .await;
    assert!(error.contains("/dev/null/cards"), "{error}");
}

#[tokio::test]
async fn a_choice_that_is_listed_twice_is_offered_once() {
    let server = Server::start_with(&[
        ("CARDROOM_GAMES", "san_gong,SAN_GONG"),
        ("CARDROOM_SAN_GONG_RULES", "classic,classic"),
    ])
    .await;
    let games = server.anonymous().get("/v1/games").await.expect(200);
    assert_eq!(games["items"].as_array().unwrap().len(), 1);
    assert_eq!(
        games["items"][0]["san_gong"]["rules"],
        serde_json::json!(["classic"])
    );
}

#[tokio::test]
async fn every_setting_is_in_the_example_file_and_the_manual() {
    let help = Process::spawn(cardroom().args(["help", "serve"]))
        .finish()
        .await
        .stdout;
    let names: Vec<&str> = help
        .split('<')
        .skip(1)
        .filter_map(|rest| rest.split('>').next())
        .collect();
    assert!(names.contains(&"DATABASE_URL"), "{help}");
    for name in names {
        assert!(
            include_str!("../../.env.example").contains(&format!("{name}=")),
            "{name}"
        );
        assert!(
            include_str!("../../docs/operations.md").contains(&format!("`{name}`")),
            "{name}"
        );
    }
}
