//! Authenticator apps and recovery codes.

use headcount::moment::Moment;
use openssl::hash::MessageDigest;
use openssl::pkey::PKey;
use openssl::sign::Signer;

use super::*;

const SET_UP: &str = "/host/account/authenticator";

/// RFC 6238, with nothing of the server's own code.
struct Phone(Vec<u8>);

impl Phone {
    fn scan(page: &Page) -> Self {
        let url = url::Url::parse(&page.link("otpauth:")).unwrap();
        let (_, key) = url.query_pairs().find(|(name, _)| name == "secret").unwrap();
        let digit = |letter| "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".find(letter).unwrap();
        let bits: String = key.chars().map(|letter| format!("{:05b}", digit(letter))).collect();
        Self((0..bits.len() / 8).map(|at| u8::from_str_radix(&bits[at * 8..][..8], 2).unwrap()).collect())
    }

    /// Of so many half minutes from now.
    fn code(&self, steps: i64) -> String {
        let (key, step) = (PKey::hmac(&self.0).unwrap(), Moment::now().0 / 30_000 + steps);
        let mac = Signer::new(MessageDigest::sha1(), &key).unwrap().sign_oneshot_to_vec(&step.to_be_bytes()).unwrap();
        let number = u32::from_be_bytes(mac[usize::from(mac[19] & 15)..][..4].try_into().unwrap());
        format!("{:06}", (number & 0x7fff_ffff) % 1_000_000)
    }
}

/// Returns the recovery codes too.
async fn enrol(browser: &Host) -> (Phone, Vec<String>) {
    let page = browser.get(SET_UP).await.expect(200);
    let phone = Phone::scan(&page);
    let typed = page.edited("code", &format!("code={}&current={PASSWORD}", phone.code(0)));
    (phone, recovery_codes(browser.post(SET_UP, &typed).await))
}

fn recovery_codes(page: Page) -> Vec<String> {
    let words = page.expect(200).words();
    words.split(' ').filter(|word| word.len() == 14 && word.matches('-').count() == 2).map(String::from).collect()
}

fn answer(app: &TestApp, asked: &Page, code: &str) -> Request {
    post(&app.at("/sign-in/code")).form(&asked.edited("code", &format!("code={code}")))
}

async fn asked(app: &TestApp, email: &str) -> Page {
    let page = app.try_sign_in(email, PASSWORD).await.expect(200).says("Enter your code");
    assert_eq!(page.cookie(), "");
    page
}

#[tokio::test]
async fn setting_up_needs_the_password_and_a_code_and_keeps_its_key_after_a_slip() {
    let app = TestApp::start().await;
    let (host, elsewhere) = (app.host().await, app.host().await);
    let page = host.get(SET_UP).await;
    let phone = Phone::scan(&page);

    for typed in
        [format!("code={}&current=a guess", phone.code(0)), format!("code={}&current={PASSWORD}", phone.code(9))]
    {
        assert_eq!(Phone::scan(&host.post(SET_UP, &page.edited("code", &typed)).await.expect(422)).0, phone.0);
    }
    assert!(app.install.rows("authenticators") == 0 && is_signed_in(&elsewhere).await);

    assert_eq!(enrol(&host).await.1.len(), 10);
    assert!(is_signed_in(&host).await && !is_signed_in(&elsewhere).await);
}

#[tokio::test]
async fn a_code_passes_once_even_in_a_race() {
    let app = TestApp::start().await;
    let (phone, recovery) = enrol(&app.host().await).await;
    let page = asked(&app, ADMIN).await;

    for code in [phone.code(1), recovery[0].to_uppercase()] {
        let pages = at_once((0..3).map(|_| answer(&app, &page, &code))).await;
        assert_eq!((count_status(&pages, 303), count_status(&pages, 422)), (1, 2));
    }

    let host = Host::from(&app.url, answer(&app, &page, &recovery[1]).await);
    host.get(SET_UP).await.says("8 recovery codes");
    let renewed = recovery_codes(host.post(SET_UP, &fields(&format!("do=renew&current={PASSWORD}"))).await);
    answer(&app, &page, &recovery[2]).await.expect(422);
    answer(&app, &page, &renewed[0]).await.expect(303);
}

#[tokio::test]
async fn five_wrong_codes_bring_a_wait_that_only_a_recovery_code_cuts_short() {
    let app = TestApp::start().await;
    let (phone, recovery) = enrol(&app.host().await).await;
    let page = asked(&app, ADMIN).await;

    let pages = at_once((10..30).map(|steps| answer(&app, &page, &phone.code(steps)))).await;

    assert_eq!(pages.iter().filter(|page| page.words().contains("That code is wrong")).count(), 5);
    answer(&app, &asked(&app, ADMIN).await, &phone.code(1)).await.expect(422).says("Too many codes were wrong");
    answer(&app, &page, &recovery[0]).await.expect(303);
    answer(&app, &page, &phone.code(1)).await.expect(303);
}

#[tokio::test]
async fn a_reset_by_mail_still_asks_for_the_code() {
    let office = Office::start().await;
    let (phone, _) = enrol(&office.host().await).await;
    let before = asked(&office, ADMIN).await;
    press(&office.at("/reset"), &format!("email={ADMIN}")).await.expect(200);
    let link = office.smtp.mail("host", 1).await.link("/reset/");
    let as_ticket = format!("ticket={}&code={}", link.rsplit('/').next().unwrap(), phone.code(1));
    assert_eq!(press(&office.at("/sign-in/code"), &as_ticket).await.cookie(), "");

    let page = press(&link, "password=another long password").await.expect(200).says("Enter your code");

    assert_eq!(page.cookie(), "");
    get(&answer(&office, &before, &phone.code(1)).await.location()).await.says("sign in again");
    assert!(is_signed_in(&Host::from(&office.url, answer(&office, &page, &phone.code(1)).await)).await);
}

#[tokio::test]
async fn the_member_an_admin_or_the_command_line_switches_the_app_off() {
    let app = TestApp::start().await;
    let (admin, ada) = (app.host().await, Member::add(&app, "ada", &[]).await);
    let sign_in = async || Host::from(&app.url, app.try_sign_in(&ada.email, PASSWORD).await);

    enrol(&ada).await;
    ada.post(SET_UP, &fields("do=off&current=a guess")).await.expect(422);
    asked(&app, &ada.email).await;
    ada.post(SET_UP, &fields(&format!("do=off&current={PASSWORD}"))).await.expect(303);

    enrol(&sign_in().await).await;
    admin.post(&ada.team_path(), &fields("do=authenticator_off")).await.expect(303);

    let lost_phone = sign_in().await;
    enrol(&lost_phone).await;
    user_command(&app, "authenticator-off ada@example.org", "").unwrap();

    assert!(is_signed_in(&sign_in().await).await && !is_signed_in(&lost_phone).await);
    assert_eq!(app.install.rows("recovery_codes"), 0);
}
