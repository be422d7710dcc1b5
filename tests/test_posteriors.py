"""Posteriors and predictives of every family, against Bayes' rule, quadrature and simulation."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import integrate, stats
from scipy.special import betaln, gammaln

from nnlib import families as f
from tests.family_cases import LogNormal, Pareto, every_family, flat, log_p

both_priors = pytest.mark.parametrize("conjugate", [False, True], ids=["flat", "conjugate"])
SIX = np.array([0.4, 0.9, 1.1, 1.7, 2.3, 3.8])


@every_family
@both_priors
def test_the_posterior_is_proportional_to_likelihood_times_prior(case, conjugate):
    x, prior = case.sample(12), case.prior() if conjugate else None
    posterior = case.family.posterior(case.family.statistic(x), prior)
    log_evidence = [
        log_p(case.scipy(t), x).sum() + (prior.logpdf(t) if prior else 0) - posterior.logpdf(t)
        for t in (case.theta, case.other)
    ]
    assert_allclose(*log_evidence, rtol=1e-10)


@every_family
@both_priors
def test_the_predictive_is_the_constant_of_the_next_update(case, conjugate):
    """p(x|X) = p(x|θ) p(θ|X) / p(θ|X, x), at any θ."""
    family, prior, theta = case.family, case.prior() if conjugate else None, case.theta
    s, new = family.statistic(case.sample(6)), case.sample(3, seed=1)
    before, predictive = family.posterior(s, prior), family.predictive(s, prior)
    for x in new:
        after = family.posterior(s + family.statistic([x]), prior)
        expected = log_p(case.scipy(theta), x) + before.logpdf(theta) - after.logpdf(theta)
        assert_allclose(log_p(predictive, x), expected, atol=1e-8)


@every_family
@both_priors
def test_updating_in_steps_equals_updating_at_once(case, conjugate):
    family, x, prior = case.family, case.sample(20), case.prior() if conjugate else None
    batch = family.posterior(family.statistic(x), prior)
    for chunk in np.split(x, [5, 6]):
        prior = pickle.loads(pickle.dumps(family.posterior(family.statistic(chunk), prior)))
    for theta in (case.theta, case.other):
        assert_allclose(prior.logpdf(theta), batch.logpdf(theta), rtol=1e-9)


@every_family
def test_after_a_billion_samples_the_estimate_is_all_that_is_left(case):
    family, x = case.family, case.sample(30)
    s = replace(family.statistic(x), n=10**9)
    theta = family.mle(s)
    assert_allclose(flat(family.posterior(s, case.prior()).mean()), flat(theta), rtol=1e-6)
    predictive = family.predictive(s)
    assert_allclose([log_p(predictive, v) for v in x], family.log_density(x, theta), atol=5e-5)


@pytest.mark.parametrize("family", [f.Exponential(), f.Rayleigh(), f.Maxwell(), f.Gamma()], ids=str)
def test_the_predictive_against_quadrature_and_its_own_draws(family):
    predictive = family.predictive(family.statistic(SIX))
    area = integrate.tanhsinh(predictive.pdf, 1, 2.5).integral
    assert area == pytest.approx(predictive.cdf(2.5) - predictive.cdf(1))
    draws = predictive.rvs(size=20_000, random_state=0)
    assert np.mean((draws > 1) & (draws < 2.5)) == pytest.approx(area, abs=0.012)


def test_the_moments_of_the_maxwell_predictive():
    predictive = f.Maxwell().predictive(f.Maxwell().statistic(SIX))
    assert predictive.mean() == pytest.approx(integrate.quad(predictive.sf, 0, np.inf)[0])


def test_the_multivariate_predictive_is_scipys_t_in_any_units():
    family, X = f.MultivariateNormal(), np.random.default_rng(0).normal(size=(9, 3))
    t = stats.multivariate_t(X.mean(axis=0), np.cov(X.T, ddof=0), df=10)
    units = np.array([1e8, 1, 1e-8])
    predictive = family.predictive(family.statistic(X * units))
    assert_allclose(predictive.logpdf(X * units), t.logpdf(X))
    draws = predictive.rvs(50_000, random_state=0) / units
    assert_allclose(np.cov(draws.T), t.shape * 10 / 8, atol=0.05)
    assert np.isfinite(family.posterior(s := family.statistic(X * units)).logpdf(family.mle(s)))


def gamma_log_area(x):
    """ln ∫∫ g dθ, with the rate integrated by hand and the shape by SciPy."""
    n = len(x)

    def log_f(z):
        k = np.exp(z)
        rate_integral = gammaln(n * k + 1) - (n * k + 1) * np.log(x.sum())
        return rate_integral + (k - 1) * np.log(x).sum() - n * gammaln(k) + z

    z, step = np.linspace(-25, 15, 40_001, retstep=True)
    return np.logaddexp.reduce(log_f(z)) + np.log(step)


@pytest.mark.parametrize("x", [SIX, SIX[:2], SIX**20, 10 + SIX, np.tile(SIX, 50)])
def test_the_gamma_integrals_far_into_the_tails(x):
    family, s = f.Gamma(), f.Gamma().statistic(x)
    log_area = family.log_g(s, (1, 1)) - family.posterior(s).logpdf((1, 1))
    assert_allclose(log_area, gamma_log_area(x), atol=1e-7)
    new = x.mean() * np.array([1e-30, 1e-3, 0.5, 1, 3, 30, 1e6])
    expected = [gamma_log_area(np.append(x, v)) - gamma_log_area(x) for v in new]
    assert_allclose(family.predictive(s).logpdf(new), expected, atol=1e-6)
    assert family.predictive(s).pdf(-1) == 0


@pytest.mark.parametrize("x", [[0.2, 0.6], SIX / 4, SIX / 4000, [1e-9, 0.5, 1 - 1e-9]])
def test_the_beta_integral(x):
    z, step = np.linspace(-18, 14, 700, retstep=True)
    a, b = np.exp(z)[:, np.newaxis], np.exp(z)
    log_g = (a - 1) * np.log(x).sum() + (b - 1) * np.log1p(-np.array(x)).sum()
    mass = np.exp(log_g - len(x) * betaln(a, b)) * a * b * step**2
    s = f.Beta().statistic(x)
    posterior = f.Beta().posterior(s)
    assert_allclose(f.Beta().log_g(s, (1, 1)) - posterior.logpdf((1, 1)), np.log(mass.sum()), 1e-7)
    means = [np.sum(mass * shape) / mass.sum() for shape in (a, b)]
    assert_allclose(posterior.mean() + 1, means, rtol=1e-6)


def test_a_twelfth_family_gets_the_closed_forms_numerically():
    x = np.exp(SIX)
    posterior = Pareto().posterior(Pareto().statistic(x))
    exact = f.Exponential().posterior(f.Exponential().statistic(SIX))
    assert_allclose([posterior.mean(), posterior.std()], [exact.mean(), exact.std()])
    assert_allclose(posterior.pdf(SIX), exact.pdf(SIX))
    predictive = LogNormal().predictive(LogNormal().statistic(x))
    assert_allclose(
        predictive.pdf(x) * x, f.Normal().predictive(f.Normal().statistic(SIX)).pdf(SIX)
    )
    assert_allclose(Pareto().distribution(3).cdf(2), 7 / 8)


@pytest.mark.parametrize("unit", [1e-100, 1e100])
@pytest.mark.parametrize(
    "family", [f.Normal(), f.Exponential(), f.Rayleigh(), f.Maxwell(), f.Gamma()], ids=str
)
def test_the_predictive_follows_the_unit(family, unit):
    expected = family.predictive(family.statistic(SIX)).logpdf(SIX) - np.log(unit)
    assert_allclose(family.predictive(family.statistic(unit * SIX)).logpdf(unit * SIX), expected)


@pytest.mark.parametrize("family, unit", [(f.Normal(), 1), (f.Gamma(), 1), (f.Beta(), 2.0**-32)])
@pytest.mark.parametrize("copies", [1, 1000])
def test_offset_data_predict_like_students_t(family, unit, copies):
    x = np.tile(1e9 + np.array([4, 7, 13, 16]), copies)
    # Flat in the other families' parameters weighs the precision by one more power than normal's.
    extra = 0 if family == f.Normal() else 2
    df = len(x) + 1 + extra
    t = stats.t(df, 1e9 + 10, np.sqrt(22.5 * (len(x) + 1) / df))
    new = 1e9 + np.array([0, 10, 25])
    log_p = family.predictive(family.statistic(x * unit)).logpdf(new * unit) + np.log(unit)
    assert_allclose(log_p, t.logpdf(new), atol=1e-4)


@pytest.mark.parametrize(
    "family, x, prior",
    [
        (f.Normal(), [2, 2, 2], f.NormalGamma(0, 1, 1, 1)),
        (f.MultivariateNormal(), [[1, 2]], f.NormalWishart([0, 0], 1, 2, np.eye(2))),
        (f.Exponential(), [0, 0], stats.gamma(1)),
        (f.Gamma(), [2, 2, 2], f.Gamma().posterior(f.Gamma().statistic([1, 2]))),
        (f.Beta(), [0.3], f.Beta().posterior(f.Beta().statistic([0.1, 0.2]))),
        (Pareto(), [1], Pareto().posterior(Pareto().statistic(2))),
        (LogNormal(), [2, 2, 2], LogNormal().posterior(LogNormal().statistic([1, 2]))),
    ],
)
def test_an_improper_posterior_is_an_error_that_a_prior_mends(family, x, prior):
    with pytest.raises(ValueError, match="improper"):
        family.posterior(family.statistic(x))
    assert np.isfinite(family.predictive(family.statistic(x), prior).logpdf(x[0]))


@every_family
def test_a_prior_that_is_not_conjugate_is_refused(case):
    wrong = [stats.norm(), stats.gamma(2, loc=1), stats.beta(2, 2, scale=3), stats.gamma(-1)]
    for prior in [*wrong, stats.gamma, stats.dirichlet([1, 1]), 0.5]:
        with pytest.raises(ValueError, match="or conjugate, such as"):
            case.family.posterior(case.family.statistic(case.sample(5)), prior)


@pytest.mark.parametrize("logs", [[0, 1e-3], [5, 5.01, 5.03], [-40, 30]])
def test_a_twelfth_family_with_heavy_tails(logs):
    exact = f.Normal().posterior(f.Normal().statistic(logs))
    posterior = LogNormal().posterior(LogNormal().statistic(np.exp(logs)))
    assert_allclose(posterior.logpdf(exact.mean()), exact.logpdf(exact.mean()), atol=1e-7)


def test_a_posterior_narrower_than_rounding_is_refused():
    with pytest.raises(ValueError, match="improper"):
        f.Gamma().posterior(f.Gamma().statistic([1, np.nextafter(1, 2)]))
