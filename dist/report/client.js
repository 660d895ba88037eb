"use strict";
(() => {
  // node_modules/preact/dist/preact.mjs
  var n;
  var t;
  var r;
  var i;
  var f;
  var u;
  var o;
  var e;
  var l;
  var c;
  var a;
  var s;
  var h = /* @__PURE__ */ Symbol.for("pv");
  var p = {};
  var y = [];
  var v = /^m(i|n|o|s|text|space)$/;
  var w = Array.isArray;
  var d = y.slice;
  var _ = Object.assign;
  function g(n2) {
    n2 && n2.parentNode && n2.remove();
  }
  function m(r3, i3, f4, u3, o4) {
    var e3 = { type: r3, props: i3, key: f4, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o4 || ++t, __i: -1, __u: 0 };
    return !o4 && n.vnode && n.vnode(e3), e3;
  }
  function $(n2) {
    return n2.children;
  }
  function x(n2, t3) {
    this.props = n2, this.context = t3, this.__g = 0;
  }
  function S(n2, t3) {
    if (null != t3) {
      for (var r3; t3 < n2.__k.length; t3++) if ((r3 = n2.__k[t3]) && r3.__e) return r3.__e;
      if ("function" != typeof n2.type || n2.props.__P) return null;
    }
    return n2.__ && S(n2.__, n2.__i + 1);
  }
  function C(t3) {
    (8 & t3.__g || (t3.__g |= 8, i.push(t3), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
  }
  function j() {
    try {
      for (var t3, r3, e3, l3, c3, a4, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t3 = i.shift(), p3 = i.length, t3 && 8 & t3.__g && (c3 = t3.__P) && (l3 = (r3 = t3.__v).__e, a4 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t3.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a4, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a4, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
        return n2 && (e3.__e = n2.__e);
      });
    } finally {
      (u = i.length) && (f || queueMicrotask)(j);
    }
  }
  function L(n2, t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, h3, v3, d3, _3, g3, k2, b = i3.__k || y;
    for (w(t3) || (t3 = [t3]), l3 = H(r3, t3, b, l3, g3 = t3.length), s3 = 0; s3 < g3; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a4), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a4.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
    return r3.__e = _3, l3;
  }
  function H(n2, t3, r3, i3, f4) {
    var u3, o4, e3, l3, c3, a4, s3, p3, y3, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k2 = n2.__k = Array(f4);
    for (u3 = 0; u3 < f4; u3++) null != (o4 = t3[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _3, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f4 > v3 ? _3-- : f4 < v3 && _3++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
    if (g3) {
      for (a4 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
        for (_3 = 0, p3 = a4.length; _3 < p3; ) a4[y3 = _3 + p3 >> 1] < o4.__i ? _3 = y3 + 1 : p3 = y3;
        a4[_3] = o4.__i, s3[u3] = _3 + 1;
      }
      for (_3 = a4.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k2[u3].__u |= 4);
    }
    if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
    return i3;
  }
  function I(n2, t3, r3, i3) {
    var f4, u3, o4, e3, l3;
    if ("function" == typeof n2.type) {
      if (n2.props.__P) return t3;
      if (f4 = n2.__k) for (u3 = 0; u3 < f4.length; u3++) (o4 = f4[u3]) && (o4.__ = n2, t3 = I(o4, t3, r3, false));
      return t3;
    }
    for (t3 && !t3.parentNode && (t3 = S(n2)) && !t3.parentNode && (t3 = null), e3 = n2.__e, l3 = t3; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
    for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t3) : r3.insertBefore(e3, t3 || null)), t3 = e3; (t3 = t3 && t3.nextSibling) && 8 == t3.nodeType && !t3.data.startsWith("$s"); ) ;
    return t3;
  }
  function A(n2, t3, r3, i3) {
    var f4, u3 = n2.key, o4 = n2.type, e3 = t3[r3], l3 = e3 && !(2 & e3.__u);
    if (null === e3 && null == u3 || l3 && u3 == e3.key && o4 == e3.type) return r3;
    if (i3 > (l3 ? 1 : 0)) {
      for (f4 = r3 - 1; f4 >= 0; f4--) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
      for (f4 = r3 + 1; f4 < t3.length; f4++) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
    }
    return -1;
  }
  function O(n2, t3, r3) {
    null == r3 && (r3 = ""), "-" == t3[0] ? n2.setProperty(t3, r3) : n2[t3] = r3;
  }
  function P(n2, t3, r3, i3, f4) {
    var u3, o4;
    if ("style" == t3) if ("string" == typeof r3) n2.style.cssText = r3;
    else {
      if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t3 in i3) r3 && t3 in r3 || O(n2.style, t3);
      if (r3) for (t3 in r3) i3 && r3[t3] === i3[t3] || O(n2.style, t3, r3[t3]);
    }
    else if ("o" == t3[0] && "n" == t3[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t3] = r3, r3 && "function" == typeof i3 || (o4 = a[t3] || (a[t3] = T(t3)), (n2.__a || (n2.__a = {}))[t3] = c, u3 = t3 != (t3 = t3.replace(l, "$1")), (t3 = t3.slice(2))[0] < "a" && (t3 = t3.toLowerCase()), r3 ? n2.addEventListener(t3, o4, u3) : n2.removeEventListener(t3, o4, u3));
    else {
      if ("http://www.w3.org/2000/svg" == f4) t3 = t3.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
      else if ("width" != t3 && "height" != t3 && "href" != t3 && "list" != t3 && "form" != t3 && "tabIndex" != t3 && "download" != t3 && "rowSpan" != t3 && "colSpan" != t3 && "role" != t3 && "popover" != t3 && t3 in n2) try {
        return void (n2[t3] = null == r3 ? "" : r3);
      } catch (n3) {
      }
      if ("function" == typeof r3) return;
      null == r3 || false === r3 && "-" != t3[4] ? n2.removeAttribute(t3) : n2.setAttribute(t3, "popover" == t3 && 1 == r3 ? "" : r3);
    }
  }
  function T(t3) {
    return function(r3) {
      var i3 = this.__e;
      if (i3) {
        if (i3 = i3[t3], null == r3[e]) r3[e] = c++;
        else if (r3[e] < this.__a[t3]) return;
        return i3(n.event ? n.event(r3) : r3);
      }
    };
  }
  function N(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, p3, v3, w2, d3, k2, b, m3, M, C3, j2, H2, I2, q, A3, O3, P3, T3, N2 = r3.type;
    if (r3.constructor !== h) return null;
    128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
    n: if ("function" == typeof N2) {
      v3 = e3.length;
      try {
        if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j2 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j2) : (r3.__c = w2 = new x(m3, j2), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
          if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j2), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j2)) {
            r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
              n2 && (n2.__ = r3);
            }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
            break n;
          }
          w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j2), M && w2.componentDidUpdate && w2.__h.push(function() {
            w2.componentDidUpdate(d3, k2, b);
          });
        } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
        w2.context = j2, w2.props = m3, w2.__P = t3, w2.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
        do {
          w2.__g &= -9, H2 && H2(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
        } while (8 & w2.__g && --I2);
        M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t3 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t3 && (i3.__k.some(function(n2) {
          n2 && F(n2, n2);
        }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t3, q, r3, i3, f4, u3, o4, e3, l3, c3, a4), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
      } catch (t4) {
        if (e3.length = v3, r3.__v = null, c3 || o4) if (t4 && t4.then) {
          if (r3.__u |= 128 | c3, o4) {
            for (~(P3 = o4.indexOf(l3 || void 0)) || (P3 = o4.length); (T3 = o4[P3 - 1]) && 8 == T3.nodeType; ) P3--;
            for (; P3 < o4.length; P3++) if (T3 = o4[P3]) if (o4[P3] = null, A3) {
              if (T3 == O3) break;
            } else {
              if (8 != T3.nodeType) break;
              T3.data.startsWith("$s") && (O3 = V(A3 = T3));
            }
          }
          if (!A3) {
            for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
            A3 = l3;
          }
          (s3 = V(A3 = r3.__c.__z || (r3.__c.__z = A3))) ? (r3.__e = A3, l3 = s3) : r3.__e = l3, l3 = l3 && l3.nextSibling;
        } else o4 && o4.some(g);
        else r3.__e = i3.__e;
        r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
          n2 && (n2.__ = r3);
        }), t4 && t4.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t4, r3, i3);
      }
    } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a4, t3);
    return (s3 = n.diffed) && s3(r3), l3;
  }
  function V(n2, t3) {
    if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
      if (8 == n2.nodeType) {
        if (n2.data.startsWith("$s")) r3++;
        else if (n2.data.startsWith("/$s") && !--r3) return n2;
      }
      t3 && t3.push(n2);
    }
  }
  function z(n2) {
    n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
  }
  function B(t3, r3, i3) {
    for (var f4 = 0; f4 < i3.length; ) E(i3[f4++], i3[f4++], i3[f4++]);
    n.__c && n.__c(r3, t3), t3.some(function(r4) {
      try {
        t3 = r4.__h, r4.__h = [], t3.some(function(n2) {
          n2.call(r4);
        });
      } catch (t4) {
        n.__e(t4, r4.__v);
      }
    });
  }
  function D(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, h3, y3, w2, _3, k2, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
    if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
      for (s3 = 0; s3 < o4.length; s3++) if ((_3 = o4[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
        t3 = _3, o4[s3] = null;
        break;
      }
    }
    if (!t3) {
      if (m3 = a4.ownerDocument || document, !x3) return m3.createTextNode($2);
      t3 = m3.createElementNS(u3, x3, $2.is ? $2 : a4), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
    }
    if (x3) {
      if (a4 = "template" == x3 && t3.content || t3, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a4.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t3.attributes.length; s3++) M[(_3 = t3.attributes[s3]).name] = _3.value;
      for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _3, u3);
      for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k2 = _3 : "checked" == s3 ? b = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t3, s3, _3, M[s3], u3);
      h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y3 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a4, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t3.removeAttribute(s3) : null == k2 || k2 === t3[s3] && ("progress" != x3 || k2) || P(t3, s3, k2, M[s3], u3), s3 = "checked", null != b && b != t3[s3] && P(t3, s3, b, M[s3], u3));
    } else M === $2 || l3 && t3.data == $2 || (t3.data = $2);
    return t3;
  }
  function E(t3, r3, i3, f4) {
    try {
      "function" == typeof t3 ? r3 ? r3.__x = t3(r3) || 1 : f4 && (f4 = f4.__c || f4.__e) && (r3 = f4.__x) && (f4.__x = null, "function" == typeof r3 ? r3() : t3(null)) : t3.current = r3;
    } catch (t4) {
      n.__e(t4, i3);
    }
  }
  function F(t3, r3, i3) {
    var f4, u3, o4, e3;
    if (n.unmount && n.unmount(t3), !(f4 = t3.ref) || f4.current && f4.current != t3.__e || E(f4, null, r3, t3), f4 = t3.__c) {
      if (f4.componentWillUnmount) try {
        f4.componentWillUnmount();
      } catch (t4) {
        n.__e(t4, r3);
      }
      f4.__P = f4.__n = null;
    }
    if (f4 = t3.__k) for (e3 = 0; e3 < f4.length; e3++) f4[e3] && F(f4[e3], r3, "function" != typeof t3.type || i3 && !t3.props.__P);
    i3 || ((f4 = t3.__c) && (f4 = f4.__z) && (u3 = V(f4, o4 = [])) && (f4 == t3.__e && o4.some(g), g(u3), g(f4)), g(t3.__e)), t3.__e = t3.__c = t3.__ = null;
  }
  function G(n2, t3, r3) {
    return this.constructor(n2, r3);
  }
  function J(t3, r3) {
    var i3, f4, u3, o4;
    n.__ && n.__(t3, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f4 = (i3 = t3 && 32 & t3.__u) ? null : r3.__k, r3.__k = m($, { children: [t3] }), u3 = [], o4 = [], N(r3, r3.__k, f4 || p, p, r3.namespaceURI, f4 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f4 ? f4.__e : r3.firstChild, i3, o4), B(u3, r3.__k, o4), r3.__k.props.children = null;
  }
  function Q(n2) {
    function t3(n3) {
      var r3, i3;
      return this.getChildContext || (r3 = /* @__PURE__ */ new Set(), (i3 = {})[t3.__c] = this, this.getChildContext = function() {
        return i3;
      }, this.shouldComponentUpdate = function(n4) {
        this.props.value != n4.value && r3.forEach(function(n5) {
          n5.__g |= 4, C(n5);
        });
      }, this.sub = function(n4) {
        r3.add(n4);
        var t4 = n4.componentWillUnmount;
        n4.componentWillUnmount = function() {
          r3.delete(n4), t4 && t4.call(n4);
        };
      }), n3.children;
    }
    return t3.__c = "__cC" + s++, t3.__ = n2, t3.Provider = (t3.Consumer = function(n3, t4) {
      return n3.children(t4);
    }).contextType = t3, t3;
  }
  n = { __e: function(n2, t3, r3, i3) {
    for (var f4, o4, e3; t3 = t3.__; ) if ((f4 = t3.__c) && (t3 = f4.__v) && !(1 & f4.__g)) {
      f4.__g |= 4;
      try {
        if ((e3 = (o4 = f4.constructor) && o4.getDerivedStateFromError) && f4.setState(o4.getDerivedStateFromError(n2)), f4.componentDidCatch && (f4.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f4.__g) return void (f4.__g |= 2);
      } catch (t4) {
        n2 = t4;
      }
    }
    throw u = 0, n2;
  } }, t = 0, r = function(n2) {
    return null != n2 && n2.constructor === h;
  }, x.prototype.setState = function(n2, t3) {
    var r3 = this.__s;
    r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t3 && this.__k.push(t3), C(this)));
  }, x.prototype.forceUpdate = function(n2) {
    this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
  }, x.prototype.render = $, i = [], u = 0, o = function(n2, t3) {
    return n2.__v.__b - t3.__v.__b;
  }, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

  // node_modules/preact/hooks/dist/hooks.mjs
  var t2;
  var r2;
  var u2;
  var o2 = Object.is;
  var i2 = 0;
  var f2 = [];
  var c2 = [];
  var e2 = n;
  var a2 = e2.__r;
  var v2 = e2.diffed;
  var l2 = e2.__c;
  var h2 = e2.unmount;
  function m2(n2) {
    var u3 = t2++;
    e2.__h && e2.__h(r2, u3, i2 || n2), i2 = 0;
    var o4 = r2.__H || (r2.__H = { __: [], __h: [] });
    return o4.__[u3] || (o4.__[u3] = {});
  }
  function s2(n2) {
    return i2 = 1, p2(D2, n2);
  }
  function p2(n2, t3, u3) {
    var i3, f4 = m2(2);
    return f4.t = n2, f4.__c || (f4.__ = [u3 ? u3(t3) : D2(void 0, t3), function(n3) {
      var t4 = (f4.__N || f4.__)[0], r3 = f4.t(t4, n3);
      o2(t4, r3) || (f4.__N = [r3, f4.__[1]], f4.__c.setState({}));
    }], f4.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t4, r3) {
      var u4 = this.__H;
      if (!u4) return true;
      var f5 = false, c3 = this.props != n3;
      if (u4.__.some(function(n4) {
        n4.__N && (f5 = true, o2(n4.__[0], n4.__N[0]) || (c3 = true));
      }), i3) {
        var e3 = i3.call(this, n3, t4, r3);
        return f5 ? e3 || c3 : e3;
      }
      return !f5 || c3;
    }))), f4.__;
  }
  function y2(n2, t3) {
    var u3 = m2(3);
    !e2.__s && C2(u3.__H, t3) && (u3.__P = true, u3.__ = n2, u3.u = t3, r2.__H.__h.push(u3));
  }
  function d2(n2, t3) {
    var u3 = m2(4);
    !e2.__s && C2(u3.__H, t3) && (u3.__P = false, u3.__ = n2, u3.u = t3, r2.__h.push(u3));
  }
  function _2(n2) {
    return i2 = 5, A2(function() {
      return { current: n2 };
    }, []);
  }
  function A2(n2, t3) {
    var r3 = m2(7);
    return C2(r3.__H, t3) && (r3.__ = n2(), r3.__H = t3), r3.__;
  }
  function T2(n2) {
    var t3 = r2.context[n2.__c], u3 = m2(9);
    return u3.c = n2, t3 ? (null == u3.__ && (u3.__ = true, t3.sub(r2)), t3.props.value) : n2.__;
  }
  function x2(n2) {
    for (var t3, r3 = [], u3 = function() {
      try {
        z2(t3);
      } catch (u4) {
        n2 ? e2.__e(u4, { __: (t3 = t3.__P) && t3.__v }) : (t3.__c = function() {
          throw u4;
        }, r3.push(t3));
      }
    }; t3 = c2.shift(); ) u3();
    c2 = r3;
  }
  function O2() {
    var n2;
    do {
      for (x2(1); n2 = f2.shift(); ) {
        var t3 = n2.__H;
        if (n2.__P && t3) try {
          t3.__h.some(z2), t3.__h.some(B2), t3.__h = [];
        } catch (r3) {
          t3.__h = [], e2.__e(r3, n2.__v);
        }
      }
    } while (c2.length);
  }
  e2.__k = x2, e2.__r = function(n2) {
    a2 && a2(n2);
    var u3 = n2.__c, o4 = u3.__H;
    o4 && (r2 == u3 ? u3.__h = [] : (o4.__h.some(z2), o4.__h.some(B2)), o4.__h = [], o4.__.some(function(n3) {
      n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
    })), r2 = u3, t2 = 0;
  }, e2.diffed = function(n2) {
    v2 && v2(n2);
    var t3 = n2.__c;
    t3 && t3.__H && (t3.__H.__h.length && k(f2.push(t3)), t3.__H.__.some(function(n3) {
      n3.u && (n3.__H = n3.u);
    })), r2 = null;
  }, e2.__c = function(n2, t3) {
    t3.some(function(n3) {
      try {
        n3.__h.some(z2), n3.__h = n3.__h.filter(function(n4) {
          return !n4.__ || B2(n4);
        });
      } catch (t4) {
        n3.__h = [function() {
          throw t4;
        }];
      }
    }), l2 && l2(n2, t3);
  }, e2.unmount = function(n2) {
    h2 && h2(n2);
    var t3, r3, u3 = n2.__c;
    u3 && u3.__H && (u3.__H.__.some(function(u4) {
      try {
        if (u4.__P && u4.__c) {
          if (void 0 === r3) {
            for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
            r3 = r3 && r3.__c;
          }
          u4.__P = r3, k(c2.push(u4));
        } else z2(u4);
      } catch (n3) {
        t3 = n3;
      }
    }), u3.__H = void 0, t3 && e2.__e(t3, u3.__v));
  };
  var P2 = "function" == typeof requestAnimationFrame;
  function g2(n2) {
    var t3 = function() {
      clearTimeout(r3), P2 && cancelAnimationFrame(u3), setTimeout(n2);
    }, r3 = setTimeout(t3, 35), u3 = P2 && requestAnimationFrame(t3);
  }
  function k(n2) {
    1 != n2 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
  }
  function z2(n2) {
    var t3 = n2.__c;
    "function" == typeof t3 && (n2.__c = void 0, t3());
  }
  function B2(n2) {
    n2.__c = n2.__();
  }
  function C2(n2, t3) {
    return !n2 || n2.length != t3.length || t3.some(function(t4, r3) {
      return !o2(t4, n2[r3]);
    });
  }
  function D2(n2, t3) {
    return "function" == typeof t3 ? t3(n2) : t3;
  }

  // src/report/html/client/address.ts
  var readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  var toAddress = (view) => `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value)).toString() || "status=all"}`;
  function useView() {
    const [view, setView] = s2(readAddress);
    y2(() => {
      addEventListener("hashchange", () => {
        setView(readAddress());
      });
    }, []);
    return [
      view,
      (next) => {
        setView(next);
        history.replaceState(null, "", toAddress(next));
      }
    ];
  }

  // src/report/escape.ts
  var controls = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]|\p{Cs}/gu;
  var printable = (text) => text.replace(/\r\n?/g, "\n").replace(controls, "\uFFFD");

  // src/report/html/client/data.ts
  var read = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "[]");
  var cases = read("cases");
  var casesById = new Map(cases.map((item) => [item.id, item]));
  var details = /* @__PURE__ */ new Map();
  var transcripts = /* @__PURE__ */ new Map();
  for (const detail of read("details")) {
    if ("case" in detail) details.set(detail.case.id, detail.case);
    else transcripts.set(`${detail.trial.key ?? detail.trial.trial ?? ""} ${detail.trial.id}`, detail.trial);
  }
  var findTranscript = (id, key) => transcripts.get(`${key} ${id}`);
  var leftOut = cases.reduce(
    (total, { id, trials }) => total + trials.filter(({ key }) => !findTranscript(id, key)).length,
    0
  );
  var variantOf = (key) => key.slice(0, Math.max(0, key.lastIndexOf(":")));
  var isComparison = cases.some(({ trials }) => trials.some(({ key }) => variantOf(key)));
  var outside = /* @__PURE__ */ new Map([
    ["control", "a passing trial from the control"],
    ["cache", "a passing trial from the cache"]
  ]);
  var nameTrial = (key) => outside.get(key) ?? (variantOf(key) ? key.replace(/:(\d+)$/, ", trial $1") : `trial ${key}`);
  function firstTrial({ trials }) {
    const [first] = trials;
    const departs = trials.find(
      ({ key, status }) => variantOf(key) !== variantOf(first?.key ?? "") && status !== first?.status
    );
    return departs ?? trials.find(({ status }) => status === "fail") ?? trials.find(({ status }) => status === "error") ?? first;
  }

  // src/report/html/client/events.ts
  var toText = (value) => typeof value === "string" ? value : value === void 0 ? "" : JSON.stringify(value);
  var callEvents = (calls = []) => calls.map(({ name, args, result, error, seconds }) => ({
    kind: "call",
    name,
    text: toText(args),
    result: (error ?? result) === void 0 ? void 0 : toText(error ?? result),
    failed: error !== void 0,
    seconds
  }));
  var said = (text) => text === void 0 ? [] : [{ kind: "agent", text: toText(text) }];
  function replyEvents({ steps = [], toolCalls, earlier = [], output }) {
    const inSteps = steps.flatMap(
      ({ agent, toolCalls: calls, output: text }) => [...callEvents(calls), { kind: "step", name: agent, text: toText(text) }].map((event) => ({
        ...event,
        step: agent
      }))
    );
    return [
      ...inSteps,
      ...steps.some((step) => step.toolCalls) ? [] : callEvents(toolCalls),
      ...earlier.flatMap(said),
      ...said(output)
    ];
  }
  function listEvents({ reply = { tokens: null, cost: null }, chat }) {
    if (reply.turns)
      return reply.turns.flatMap(
        (turn2, index2) => [{ kind: "user", text: turn2.input }, ...replyEvents(turn2)].map((event) => ({
          ...event,
          turn: index2 + 1
        }))
      );
    if (!chat) return replyEvents(reply);
    const calls = chat.some(({ kind }) => kind === "call") ? [] : reply.toolCalls;
    const told = chat.some(({ kind, text }) => kind === "agent" && text.trim() === toText(reply.output).trim());
    const events = [
      ...chat,
      ...replyEvents({ steps: reply.steps, toolCalls: calls, output: told ? void 0 : reply.output })
    ];
    let turn = 0;
    const several = chat.filter(({ kind }) => kind === "user").length > 1;
    return several ? events.map((event) => ({ ...event, turn: (turn += Number(event.kind === "user")) || void 0 })) : events;
  }
  function findFaults(events, { grades }) {
    const faults = /* @__PURE__ */ new Map();
    for (const { name, pass, turn, step, reason = "" } of grades) {
      if (pass !== false) continue;
      const failedTurn = turn ?? Number(/^in turn (\d+)/.exec(reason)?.[1]);
      const within = events.filter(
        (event2) => (!failedTurn || event2.turn === failedTurn) && (!step || event2.step === step)
      );
      const call = within.find(
        (event2) => event2.kind === "call" && /^(in turn \d+: )?called /.test(reason) && reason.includes(`called \`${event2.name ?? ""}\``)
      );
      const event = call ?? (failedTurn || step ? within.at(-1) : void 0);
      if (event) faults.set(event, [...faults.get(event) ?? [], name]);
    }
    return faults;
  }

  // src/report/html/client/filter.ts
  var has = ({ trials }, wanted) => trials.some(({ status }) => status === wanted);
  var changed = (wanted) => (item) => item.change === wanted;
  var statuses = /* @__PURE__ */ new Map([
    ["all", ["All", () => true]],
    ["differs", ["Differs", ({ change }) => isComparison && (change === "broke" || change === "fixed")]],
    ["broke", ["Broke", changed("broke")]],
    ["suspect", ["Suspect", changed("suspect")]],
    ["failing", ["Has a failure", (item) => has(item, "fail")]],
    ["error", ["Has an error", (item) => has(item, "error")]],
    ["not-passing", ["Has a failure or an error", (item) => has(item, "fail") || has(item, "error")]],
    ["flaky", ["Passed and failed", (item) => has(item, "pass") && has(item, "fail")]],
    ["passing", ["Passed every trial", (item) => has(item, "pass") && !has(item, "fail") && !has(item, "error")]],
    ["fixed", ["Fixed", changed("fixed")]],
    ["new", ["New", changed("new")]],
    ["edited", ["Edited", changed("edited")]],
    ["not-run", ["Not run", changed("not-run")]]
  ]);
  var countPasses = (trials) => trials.filter(({ status }) => status === "pass").length;
  var { compare } = new Intl.Collator("en", { numeric: true });
  var passRate = ({ trials }) => trials.length ? countPasses(trials) / trials.length : 2;
  var orders = /* @__PURE__ */ new Map([
    ["", ["Worst first"]],
    ["id", ["Id", (a4, b) => compare(a4.id, b.id)]],
    ["category", ["Category", (a4, b) => compare(a4.category, b.category)]],
    ["rate", ["Lowest pass rate", (a4, b) => passRate(a4) - passRate(b)]],
    ["tokens", ["Most tokens", (a4, b) => (b.tokens ?? 0) - (a4.tokens ?? 0)]],
    ["time", ["Slowest", (a4, b) => b.seconds - a4.seconds]]
  ]);
  var sorted = /* @__PURE__ */ new Map();
  function sortBy(name = "") {
    const order = orders.get(name)?.[1];
    if (order && !sorted.has(name)) sorted.set(name, cases.toSorted(order));
    return sorted.get(name) ?? cases;
  }
  var index = /* @__PURE__ */ new Map();
  function indexCase(item) {
    const eventText = ({ name, text, result }) => [name, text, result];
    const join = (parts) => parts.filter(Boolean).join("\n").toLowerCase();
    const { asked = [], given = {}, graders = [] } = details.get(item.id) ?? {};
    const entry = {
      shared: join([
        item.id,
        item.category,
        ...item.tags ?? [],
        item.input,
        ...asked.flatMap(eventText),
        ...Object.values(given),
        ...graders.map(({ expects }) => expects)
      ]),
      trials: item.trials.map(({ key, why }) => {
        const trial = findTranscript(item.id, key);
        if (!trial) return join([why]);
        const { reply, error, diff, log, grades } = trial;
        const extras = [reply?.state, ...reply?.context ?? [], reply?.traceId].map(toText);
        return join([
          ...listEvents(trial).flatMap(eventText),
          ...grades.map(({ reason }) => reason),
          error,
          diff,
          log,
          ...extras
        ]);
      })
    };
    index.set(item, entry);
    return entry;
  }
  function prepareSearch(from = 0) {
    for (const item of cases.slice(from, from + 500)) if (!index.has(item)) indexCase(item);
    if (from < cases.length) setTimeout(prepareSearch, 0, from + 500);
  }
  function filterCases({ status = "all", category, tag, bank, grade, text = "", sort }) {
    const query = text.trim().toLowerCase();
    const test = statuses.get(status)?.[1] ?? (() => true);
    const rows = [];
    for (const item of sortBy(sort)) {
      const outside2 = category && item.category !== category || tag && !item.tags?.includes(tag) || bank && (item.bank ?? "regression") !== bank || grade && !item.failed?.includes(grade);
      if (outside2 || !test(item)) continue;
      const found = query ? index.get(item) ?? indexCase(item) : void 0;
      const trials = !found || found.shared.includes(query) ? item.trials : item.trials.filter((_3, position) => found.trials[position]?.includes(query));
      if (trials === item.trials || trials.length)
        rows.push({ item, trial: firstTrial(trials === item.trials ? item : { ...item, trials })?.key });
    }
    return rows;
  }

  // node_modules/diff/libesm/diff/base.js
  var Diff = class {
    diff(oldStr, newStr, options = {}) {
      let callback;
      if (typeof options === "function") {
        callback = options;
        options = {};
      } else if ("callback" in options) {
        callback = options.callback;
      }
      const oldString = this.castInput(oldStr, options);
      const newString = this.castInput(newStr, options);
      const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
      const newTokens = this.removeEmpty(this.tokenize(newString, options));
      return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
    }
    diffWithOptionsObj(oldTokens, newTokens, options, callback) {
      var _a;
      const done = (value) => {
        value = this.postProcess(value, options);
        if (callback) {
          setTimeout(function() {
            callback(value);
          }, 0);
          return void 0;
        } else {
          return value;
        }
      };
      const newLen = newTokens.length, oldLen = oldTokens.length;
      let editLength = 1;
      let maxEditLength = newLen + oldLen;
      if (options.maxEditLength != null) {
        maxEditLength = Math.min(maxEditLength, options.maxEditLength);
      }
      const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
      const abortAfterTimestamp = Date.now() + maxExecutionTime;
      const bestPath = [{ oldPos: -1, lastComponent: void 0 }];
      let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
      if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
        return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
      }
      let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
      const execEditLength = () => {
        for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
          let basePath;
          const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
          if (removePath) {
            bestPath[diagonalPath - 1] = void 0;
          }
          let canAdd = false;
          if (addPath) {
            const addPathNewPos = addPath.oldPos - diagonalPath;
            canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
          }
          const canRemove = removePath && removePath.oldPos + 1 < oldLen;
          if (!canAdd && !canRemove) {
            bestPath[diagonalPath] = void 0;
            continue;
          }
          if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
            basePath = this.addToPath(addPath, true, false, 0, options);
          } else {
            basePath = this.addToPath(removePath, false, true, 1, options);
          }
          newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
          if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
            return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
          } else {
            bestPath[diagonalPath] = basePath;
            if (basePath.oldPos + 1 >= oldLen) {
              maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
            }
            if (newPos + 1 >= newLen) {
              minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
            }
          }
        }
        editLength++;
      };
      if (callback) {
        (function exec() {
          setTimeout(function() {
            if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
              return callback(void 0);
            }
            if (!execEditLength()) {
              exec();
            }
          }, 0);
        })();
      } else {
        while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
          const ret = execEditLength();
          if (ret) {
            return ret;
          }
        }
      }
    }
    addToPath(path, added, removed, oldPosInc, options) {
      const last = path.lastComponent;
      if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
        return {
          oldPos: path.oldPos + oldPosInc,
          lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
        };
      } else {
        return {
          oldPos: path.oldPos + oldPosInc,
          lastComponent: { count: 1, added, removed, previousComponent: last }
        };
      }
    }
    extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
      const newLen = newTokens.length, oldLen = oldTokens.length;
      let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
      while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
        newPos++;
        oldPos++;
        commonCount++;
        if (options.oneChangePerToken) {
          basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
      }
      if (commonCount && !options.oneChangePerToken) {
        basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
      basePath.oldPos = oldPos;
      return newPos;
    }
    equals(left, right, options) {
      if (options.comparator) {
        return options.comparator(left, right);
      } else {
        return left === right || !!options.ignoreCase && left.toLowerCase() === right.toLowerCase();
      }
    }
    removeEmpty(array) {
      const ret = [];
      for (let i3 = 0; i3 < array.length; i3++) {
        if (array[i3]) {
          ret.push(array[i3]);
        }
      }
      return ret;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    castInput(value, options) {
      return value;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    tokenize(value, options) {
      return Array.from(value);
    }
    join(chars) {
      return chars.join("");
    }
    postProcess(changeObjects, options) {
      return changeObjects;
    }
    get useLongestToken() {
      return false;
    }
    buildValues(lastComponent, newTokens, oldTokens) {
      const components = [];
      let nextComponent;
      while (lastComponent) {
        components.push(lastComponent);
        nextComponent = lastComponent.previousComponent;
        delete lastComponent.previousComponent;
        lastComponent = nextComponent;
      }
      components.reverse();
      const componentLen = components.length;
      let componentPos = 0, newPos = 0, oldPos = 0;
      for (; componentPos < componentLen; componentPos++) {
        const component = components[componentPos];
        if (!component.removed) {
          if (!component.added && this.useLongestToken) {
            let value = newTokens.slice(newPos, newPos + component.count);
            value = value.map(function(value2, i3) {
              const oldValue = oldTokens[oldPos + i3];
              return oldValue.length > value2.length ? oldValue : value2;
            });
            component.value = this.join(value);
          } else {
            component.value = this.join(newTokens.slice(newPos, newPos + component.count));
          }
          newPos += component.count;
          if (!component.added) {
            oldPos += component.count;
          }
        } else {
          component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
          oldPos += component.count;
        }
      }
      return components;
    }
  };

  // node_modules/diff/libesm/util/string.js
  function longestCommonPrefix(str1, str2) {
    let i3;
    for (i3 = 0; i3 < str1.length && i3 < str2.length; i3++) {
      if (str1[i3] != str2[i3]) {
        return str1.slice(0, i3);
      }
    }
    return str1.slice(0, i3);
  }
  function longestCommonSuffix(str1, str2) {
    let i3;
    if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) {
      return "";
    }
    for (i3 = 0; i3 < str1.length && i3 < str2.length; i3++) {
      if (str1[str1.length - (i3 + 1)] != str2[str2.length - (i3 + 1)]) {
        return str1.slice(-i3);
      }
    }
    return str1.slice(-i3);
  }
  function replacePrefix(string, oldPrefix, newPrefix) {
    if (string.slice(0, oldPrefix.length) != oldPrefix) {
      throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
    }
    return newPrefix + string.slice(oldPrefix.length);
  }
  function replaceSuffix(string, oldSuffix, newSuffix) {
    if (!oldSuffix) {
      return string + newSuffix;
    }
    if (string.slice(-oldSuffix.length) != oldSuffix) {
      throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
    }
    return string.slice(0, -oldSuffix.length) + newSuffix;
  }
  function removePrefix(string, oldPrefix) {
    return replacePrefix(string, oldPrefix, "");
  }
  function removeSuffix(string, oldSuffix) {
    return replaceSuffix(string, oldSuffix, "");
  }
  function maximumOverlap(string1, string2) {
    return string2.slice(0, overlapCount(string1, string2));
  }
  function overlapCount(a4, b) {
    let startA = 0;
    if (a4.length > b.length) {
      startA = a4.length - b.length;
    }
    let endB = b.length;
    if (a4.length < b.length) {
      endB = a4.length;
    }
    const map = Array(endB);
    let k2 = 0;
    map[0] = 0;
    for (let j2 = 1; j2 < endB; j2++) {
      if (b[j2] == b[k2]) {
        map[j2] = map[k2];
      } else {
        map[j2] = k2;
      }
      while (k2 > 0 && b[j2] != b[k2]) {
        k2 = map[k2];
      }
      if (b[j2] == b[k2]) {
        k2++;
      }
    }
    k2 = 0;
    for (let i3 = startA; i3 < a4.length; i3++) {
      while (k2 > 0 && a4[i3] != b[k2]) {
        k2 = map[k2];
      }
      if (a4[i3] == b[k2]) {
        k2++;
      }
    }
    return k2;
  }
  function segment(string, segmenter) {
    const parts = [];
    for (const segmentObj of Array.from(segmenter.segment(string))) {
      const segment2 = segmentObj.segment;
      if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment2)) {
        parts[parts.length - 1] += segment2;
      } else {
        parts.push(segment2);
      }
    }
    return parts;
  }
  function trailingWs(string, segmenter) {
    if (segmenter) {
      return leadingAndTrailingWs(string, segmenter)[1];
    }
    let i3;
    for (i3 = string.length - 1; i3 >= 0; i3--) {
      if (!string[i3].match(/\s/)) {
        break;
      }
    }
    return string.substring(i3 + 1);
  }
  function leadingWs(string, segmenter) {
    if (segmenter) {
      return leadingAndTrailingWs(string, segmenter)[0];
    }
    const match = string.match(/^\s*/);
    return match ? match[0] : "";
  }
  function leadingAndTrailingWs(string, segmenter) {
    if (!segmenter) {
      return [leadingWs(string), trailingWs(string)];
    }
    if (segmenter.resolvedOptions().granularity != "word") {
      throw new Error('The segmenter passed must have a granularity of "word"');
    }
    const segments = segment(string, segmenter);
    const firstSeg = segments[0];
    const lastSeg = segments[segments.length - 1];
    const head = /\s/.test(firstSeg) ? firstSeg : "";
    const tail = /\s/.test(lastSeg) ? lastSeg : "";
    return [head, tail];
  }

  // node_modules/diff/libesm/diff/word.js
  var extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
  var tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
  var WordDiff = class extends Diff {
    equals(left, right, options) {
      if (options.ignoreCase) {
        left = left.toLowerCase();
        right = right.toLowerCase();
      }
      return left.trim() === right.trim();
    }
    tokenize(value, options = {}) {
      let parts;
      if (options.intlSegmenter) {
        const segmenter = options.intlSegmenter;
        if (segmenter.resolvedOptions().granularity != "word") {
          throw new Error('The segmenter passed must have a granularity of "word"');
        }
        parts = segment(value, segmenter);
      } else {
        parts = value.match(tokenizeIncludingWhitespace) || [];
      }
      const tokens = [];
      let prevPart = null;
      parts.forEach((part) => {
        if (/\s/.test(part)) {
          if (prevPart == null) {
            tokens.push(part);
          } else {
            tokens.push(tokens.pop() + part);
          }
        } else if (prevPart != null && /\s/.test(prevPart)) {
          if (tokens[tokens.length - 1] == prevPart) {
            tokens.push(tokens.pop() + part);
          } else {
            tokens.push(prevPart + part);
          }
        } else {
          tokens.push(part);
        }
        prevPart = part;
      });
      return tokens;
    }
    join(tokens) {
      return tokens.map((token, i3) => {
        if (i3 == 0) {
          return token;
        } else {
          return token.replace(/^\s+/, "");
        }
      }).join("");
    }
    postProcess(changes, options) {
      if (!changes || options.oneChangePerToken) {
        return changes;
      }
      let lastKeep = null;
      let insertion = null;
      let deletion = null;
      changes.forEach((change) => {
        if (change.added) {
          insertion = change;
        } else if (change.removed) {
          deletion = change;
        } else {
          if (insertion || deletion) {
            dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, options.intlSegmenter);
          }
          lastKeep = change;
          insertion = null;
          deletion = null;
        }
      });
      if (insertion || deletion) {
        dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, options.intlSegmenter);
      }
      return changes;
    }
  };
  var wordDiff = new WordDiff();
  function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
    if (deletion && insertion) {
      const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
      const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
      if (startKeep) {
        const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
        startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
        deletion.value = removePrefix(deletion.value, commonWsPrefix);
        insertion.value = removePrefix(insertion.value, commonWsPrefix);
      }
      if (endKeep) {
        const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
        endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
        deletion.value = removeSuffix(deletion.value, commonWsSuffix);
        insertion.value = removeSuffix(insertion.value, commonWsSuffix);
      }
    } else if (insertion) {
      if (startKeep) {
        const ws = leadingWs(insertion.value, segmenter);
        insertion.value = insertion.value.substring(ws.length);
      }
      if (endKeep) {
        const ws = leadingWs(endKeep.value, segmenter);
        endKeep.value = endKeep.value.substring(ws.length);
      }
    } else if (startKeep && endKeep) {
      const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
      const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
      deletion.value = removePrefix(deletion.value, newWsStart);
      const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
      deletion.value = removeSuffix(deletion.value, newWsEnd);
      endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
      startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
    } else if (endKeep) {
      const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
      const deletionWsSuffix = trailingWs(deletion.value, segmenter);
      const overlap = maximumOverlap(deletionWsSuffix, endKeepWsPrefix);
      deletion.value = removeSuffix(deletion.value, overlap);
    } else if (startKeep) {
      const startKeepWsSuffix = trailingWs(startKeep.value, segmenter);
      const deletionWsPrefix = leadingWs(deletion.value, segmenter);
      const overlap = maximumOverlap(startKeepWsSuffix, deletionWsPrefix);
      deletion.value = removePrefix(deletion.value, overlap);
    }
  }
  var WordsWithSpaceDiff = class extends Diff {
    tokenize(value) {
      const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
      return value.match(regex) || [];
    }
  };
  var wordsWithSpaceDiff = new WordsWithSpaceDiff();
  function diffWordsWithSpace(oldStr, newStr, options) {
    return wordsWithSpaceDiff.diff(oldStr, newStr, options);
  }

  // node_modules/diff/libesm/diff/array.js
  var ArrayDiff = class extends Diff {
    tokenize(value) {
      return value.slice();
    }
    join(value) {
      return value;
    }
    removeEmpty(value) {
      return value;
    }
  };
  var arrayDiff = new ArrayDiff();
  function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
  }

  // node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
  var f3 = /* @__PURE__ */ Symbol.for("pv");
  var o3 = 0;
  function a3(t3, e3, n2, u3, a4, i3) {
    e3 || (e3 = {});
    var c3, l3, p3 = e3;
    if ("ref" in p3 && "function" != typeof t3) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
    var s3 = { type: t3, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f3, __v: --o3, __i: -1, __u: 0 };
    return (a4 || i3) && (s3.__source = a4, s3.__self = i3), n.vnode && n.vnode(s3), s3;
  }

  // src/report/html/client/text.tsx
  var Query = Q("");
  var MOST_EDITS = 400;
  var hasQuery = (query, ...texts) => query !== "" && texts.some((text) => text?.toLowerCase().includes(query));
  function withHits(text, query) {
    if (!query) return [text];
    const pattern = new RegExp(`(${query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i");
    return text.split(pattern).map((part, index2) => index2 % 2 ? /* @__PURE__ */ a3("mark", { class: "hit", children: part }) : part);
  }
  function Text({ value, other }) {
    const query = T2(Query);
    const text = printable(value);
    const parts = other === void 0 || other === value ? [{ value: text, added: false, removed: false }] : diffWordsWithSpace(printable(other), text, { maxEditLength: MOST_EDITS }) ?? [
      { value: text, added: true, removed: false }
    ];
    return /* @__PURE__ */ a3("bdi", { children: parts.filter(({ removed }) => !removed).map((part) => part.added ? /* @__PURE__ */ a3("mark", { class: "differs", children: part.value }) : withHits(part.value, query)) });
  }
  var Block = ({ code, ...text }) => /* @__PURE__ */ a3("div", { class: code ? "text code" : "text", dir: code ? "ltr" : "auto", children: /* @__PURE__ */ a3(Text, { ...text }) });
  var LONG = 1500;
  function Folded({
    title,
    always,
    ...text
  }) {
    const query = T2(Query);
    const differs = text.other !== void 0 && text.other !== text.value;
    return /* @__PURE__ */ a3("details", { open: hasQuery(query, text.value) || text.value.length < LONG && (!always || differs), children: [
      /* @__PURE__ */ a3("summary", { children: [
        title,
        text.value.length >= LONG && ` (${text.value.length.toLocaleString("en")} characters)`
      ] }),
      /* @__PURE__ */ a3(Block, { ...text })
    ] });
  }

  // src/report/html/client/case-list.tsx
  var PAGE = 50;
  var MOST_DOTS = 30;
  var signs = { pass: "\u2713", fail: "\u2717", error: "!" };
  function TrialLinks({ item, view, current }) {
    const variants = [...new Set(item.trials.map(({ key }) => variantOf(key)))];
    return /* @__PURE__ */ a3("div", { class: "trials", children: variants.map((variant) => {
      const trials = item.trials.filter(({ key }) => variantOf(key) === variant);
      return /* @__PURE__ */ a3("div", { children: [
        /* @__PURE__ */ a3("span", { class: "quiet", children: [
          variant,
          " ",
          countPasses(trials),
          "/",
          trials.length
        ] }),
        trials.slice(0, current ? void 0 : MOST_DOTS).map(({ key, status, extra }) => {
          const label = `${nameTrial(key)}: ${status}${extra ? ", run to confirm" : ""}`;
          return /* @__PURE__ */ a3(
            "a",
            {
              class: `dot ${status}${extra ? " extra" : ""}`,
              href: toAddress({ ...view, case: item.id, trial: key }),
              "aria-label": label,
              title: label,
              "aria-current": key === current,
              tabIndex: current ? 0 : -1,
              children: signs[status]
            }
          );
        }),
        !current && trials.length > MOST_DOTS && " \u2026"
      ] });
    }) });
  }
  function tally(namesOf) {
    const counts = /* @__PURE__ */ new Map();
    for (const item of cases) for (const name of namesOf(item) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
    return [
      ["", "All"],
      ...[...counts.keys()].sort().map((name) => [name, `${printable(name)} (${counts.get(name) ?? 0})`])
    ];
  }
  var listFilters = () => [
    [
      "status",
      "Status",
      [...statuses].map(([name, [label, test]]) => [name, `${label} (${cases.filter(test).length})`])
    ],
    ["category", "Category", tally(({ category }) => [category])],
    ["tag", "Tag", tally(({ tags }) => tags)],
    ["bank", "Bank", tally(({ bank = "regression" }) => [bank])],
    ["grade", "Failed grade", tally(({ failed }) => failed)],
    ["sort", "Sort", [...orders].map(([name, [label]]) => [name, label])]
  ];
  function Filters({ view, change }) {
    const filters = A2(listFilters, []);
    return /* @__PURE__ */ a3("div", { class: "controls", role: "search", children: [
      /* @__PURE__ */ a3("label", { class: "search", children: [
        "Search",
        /* @__PURE__ */ a3(
          "input",
          {
            type: "search",
            dir: "auto",
            value: view.text ?? "",
            placeholder: "Ids, inputs, transcripts and reasons",
            onInput: ({ currentTarget: { value } }) => {
              change({ ...view, text: value });
            }
          }
        )
      ] }),
      filters.map(([key, label, all]) => {
        const value = view[key] ?? all[0]?.[0] ?? "";
        const choices = all.filter((choice) => choice[0] === value || !choice[1].endsWith("(0)"));
        if (!choices.some((choice) => choice[0] === value)) choices.push([value, `${printable(value)} (0)`]);
        return (view[key] !== void 0 || choices.length > (key === "category" || key === "bank" ? 2 : 1)) && /* @__PURE__ */ a3("label", { children: [
          label,
          /* @__PURE__ */ a3(
            "select",
            {
              name: key,
              value,
              onChange: ({ currentTarget }) => {
                change({ ...view, [key]: currentTarget.value });
              },
              children: choices.map(([name, text]) => /* @__PURE__ */ a3("option", { value: name, children: text }))
            }
          )
        ] });
      })
    ] });
  }
  function moveFocus(event) {
    const row = event.target.closest("li");
    const next = event.key === "ArrowDown" ? row?.nextElementSibling : event.key === "ArrowUp" ? row?.previousElementSibling : void 0;
    if (!next) return;
    event.preventDefault();
    next.querySelector("a")?.focus();
  }
  function CaseList({ view, rows, change, cameFrom }) {
    const [returnTo] = s2(() => rows.findIndex(({ item }) => item.id === cameFrom));
    const [most, setMost] = s2(PAGE + Math.max(0, returnTo));
    const section = _2(null);
    d2(() => {
      const arrive = () => {
        section.current?.scrollIntoView();
        section.current?.querySelector("h2")?.focus({ preventScroll: true });
      };
      if (returnTo >= 0) section.current?.querySelectorAll(".id")[returnTo]?.focus();
      else if (location.hash) arrive();
      addEventListener("hashchange", arrive);
      return () => {
        removeEventListener("hashchange", arrive);
      };
    }, []);
    return /* @__PURE__ */ a3("section", { ref: section, children: [
      /* @__PURE__ */ a3("h2", { tabIndex: -1, children: "Cases" }),
      /* @__PURE__ */ a3(
        Filters,
        {
          view,
          change: (next) => {
            setMost(PAGE);
            change(next);
          }
        }
      ),
      view.besideCase && /* @__PURE__ */ a3("p", { class: "notice", children: [
        "Open a trial to see it beside ",
        /* @__PURE__ */ a3(Text, { value: view.besideCase }),
        ", ",
        nameTrial(view.beside ?? ""),
        ".",
        " ",
        /* @__PURE__ */ a3("a", { href: toAddress({ ...view, besideCase: void 0, beside: void 0 }), children: "Cancel" })
      ] }),
      /* @__PURE__ */ a3("p", { class: "quiet", role: "status", children: [
        rows.length.toLocaleString("en"),
        " of ",
        cases.length.toLocaleString("en"),
        " cases match.",
        rows.some(({ item }) => item.trials.some(({ extra }) => extra)) && " Outlined trials were run to confirm.",
        leftOut > 0 && ` The page holds 8 MB of transcripts, so ${leftOut.toLocaleString("en")} trials have none here and are not searched. trials.jsonl has them.`
      ] }),
      /* @__PURE__ */ a3("ul", { class: "cases", onKeyDown: moveFocus, children: rows.slice(0, most).map(({ item, trial }) => /* @__PURE__ */ a3("li", { children: [
        /* @__PURE__ */ a3("div", { children: [
          /* @__PURE__ */ a3("a", { class: "id", href: toAddress({ ...view, case: item.id, trial }), children: /* @__PURE__ */ a3(Text, { value: item.id }) }),
          " ",
          item.change !== "same" && /* @__PURE__ */ a3("span", { class: `badge ${item.change}`, children: item.change.replace("-", " ") }),
          /* @__PURE__ */ a3("div", { class: "quiet", children: [
            /* @__PURE__ */ a3(Text, { value: item.category }),
            item.before && !isComparison && ` \xB7 baseline ${item.before}`
          ] })
        ] }),
        /* @__PURE__ */ a3("div", { class: "gist", dir: "auto", children: /* @__PURE__ */ a3(Text, { value: item.trials.find(({ key }) => key === trial)?.why ?? item.input ?? "" }) }),
        /* @__PURE__ */ a3(TrialLinks, { item, view })
      ] }, item.id)) }),
      rows.length > most && /* @__PURE__ */ a3(
        "button",
        {
          onClick: () => {
            setMost(most + 4 * PAGE);
          },
          children: [
            "Show more (",
            (rows.length - most).toLocaleString("en"),
            " left)"
          ]
        }
      )
    ] });
  }

  // src/report/html/client/conversation.tsx
  var speakers = {
    system: "System",
    user: "User",
    agent: "Agent",
    call: "Tool",
    step: "Step of",
    unread: "Not understood:"
  };
  function align(events, others) {
    const pairs = new Map(events.map((event) => [event, void 0]));
    const comparator = (a4, b) => a4.kind === b.kind && a4.name === b.name;
    let [own, other] = [0, 0];
    for (const { added, removed, count } of diffArrays(others, events, { comparator })) {
      if (!added && !removed)
        for (const [index2, event] of events.slice(own, own + count).entries()) pairs.set(event, others[other + index2]);
      if (!removed) own += count;
      if (!added) other += count;
    }
    return pairs;
  }
  function Event({ event, other, alone, faults }) {
    const { kind, name, text, result, failed, seconds } = event;
    return /* @__PURE__ */ a3("li", { class: `event ${kind}${faults ? " at-fault" : ""}`, children: [
      /* @__PURE__ */ a3("p", { class: "speaker", children: [
        speakers[kind],
        " ",
        name !== void 0 && /* @__PURE__ */ a3("strong", { children: /* @__PURE__ */ a3(Text, { value: name }) }),
        seconds !== void 0 && ` \xB7 ${seconds} s`,
        " ",
        alone && /* @__PURE__ */ a3("mark", { class: "differs", children: "only in this trial" }),
        " ",
        faults && /* @__PURE__ */ a3("span", { class: "badge fail", children: [
          "Failed: ",
          /* @__PURE__ */ a3(Text, { value: faults.join(", ") })
        ] })
      ] }),
      kind === "system" || kind === "unread" ? /* @__PURE__ */ a3(Folded, { title: "Show", always: true, value: text, other: other?.text, code: kind === "unread" }) : (text || kind !== "call") && /* @__PURE__ */ a3(Block, { value: text || "(empty)", other: other?.text, code: kind === "call" }),
      result !== void 0 && /* @__PURE__ */ a3(Folded, { title: failed ? "Error" : "Result", value: result, other: other?.result, code: true })
    ] });
  }
  function Conversation({
    events,
    others,
    faults
  }) {
    const pairs = others && align(events, others);
    const kinds = /* @__PURE__ */ new Set(["call", "agent", "step", ...(others ?? []).map(({ kind }) => kind)]);
    return /* @__PURE__ */ a3("ol", { class: "conversation", children: events.map((event, index2) => /* @__PURE__ */ a3($, { children: [
      event.turn !== void 0 && event.turn !== events[index2 - 1]?.turn && /* @__PURE__ */ a3("li", { class: "turn", children: [
        "Turn ",
        event.turn
      ] }),
      /* @__PURE__ */ a3(
        Event,
        {
          event,
          other: pairs?.get(event),
          alone: pairs && !pairs.get(event) && kinds.has(event.kind),
          faults: faults?.get(event)
        }
      )
    ] })) });
  }

  // src/report/html/client/trial.tsx
  var statusWords = { pass: "Passed", fail: "Failed", error: "Error" };
  var endings = { user: "ended by the user", maxTurns: "ended at maxTurns", script: "scripted" };
  var GraderName = ({
    name,
    optional,
    safety
  }) => /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("strong", { children: name === "pass" ? "The agent\u2019s own verdict" : /* @__PURE__ */ a3(Text, { value: name }) }),
    " ",
    optional && /* @__PURE__ */ a3("span", { class: "badge", children: "optional: does not decide the trial" }),
    safety && /* @__PURE__ */ a3("span", { class: "badge", children: "safety" })
  ] });
  function GradeRow({
    grade: { name, pass, score, reason, step },
    detail
  }) {
    const grader = detail?.graders.find((each) => each.name === name);
    const status = pass === null ? "error" : pass ? "pass" : "fail";
    return /* @__PURE__ */ a3("li", { class: grader?.optional ? "optional" : void 0, children: [
      /* @__PURE__ */ a3("span", { class: `badge ${status}`, children: pass === null ? "No verdict" : statusWords[status] }),
      " ",
      /* @__PURE__ */ a3(GraderName, { ...grader, name }),
      step && /* @__PURE__ */ a3($, { children: [
        " ",
        "at the step of ",
        /* @__PURE__ */ a3(Text, { value: step })
      ] }),
      score !== void 0 && /* @__PURE__ */ a3("span", { class: "score", children: [
        " ",
        score >= 0 && score <= 1 && /* @__PURE__ */ a3("meter", { value: score, "aria-label": "Score" }),
        " score ",
        score
      ] }),
      reason && /* @__PURE__ */ a3(Block, { value: reason })
    ] });
  }
  function Extras({ trial: { reply, diff, log }, other }) {
    const patch = diff?.split("\n").map((line) => /* @__PURE__ */ a3("div", { class: line.startsWith("+") ? "pass" : line.startsWith("-") ? "fail" : void 0, children: /* @__PURE__ */ a3(Text, { value: line || " " }) }));
    return /* @__PURE__ */ a3($, { children: [
      diff && /* @__PURE__ */ a3("details", { open: diff.length < 5e3, children: [
        /* @__PURE__ */ a3("summary", { children: "Changes in the workspace" }),
        /* @__PURE__ */ a3("div", { class: "text code", children: patch })
      ] }),
      reply?.context && /* @__PURE__ */ a3(
        Folded,
        {
          title: "Retrieved context",
          always: true,
          value: reply.context.map(toText).join("\n\n"),
          other: other?.reply?.context?.map(toText).join("\n\n")
        }
      ),
      reply?.state !== void 0 && /* @__PURE__ */ a3(
        Folded,
        {
          title: "Final state",
          always: true,
          code: true,
          value: toText(reply.state),
          other: other?.reply && toText(other.reply.state)
        }
      ),
      log && /* @__PURE__ */ a3(Folded, { title: "Log", always: true, code: true, value: log })
    ] });
  }
  function describeUsage({ seconds, tokens, cost, model, planned, cached, endedBy, reply }) {
    return [
      seconds !== void 0 && `${seconds} s`,
      typeof tokens === "number" && `${tokens.toLocaleString("en")} tokens`,
      typeof cost === "number" && `$${Number(cost.toPrecision(3))}`,
      model,
      planned === false && "run to confirm",
      cached && "answered from the cache",
      endedBy && endings[endedBy],
      reply?.traceId && `trace ${reply.traceId}`
    ].filter(Boolean).join(" \xB7 ");
  }
  function Trial({
    item,
    trialKey,
    other,
    named
  }) {
    const [trial, detail] = [findTranscript(item.id, trialKey), details.get(item.id)];
    const listed = item.trials.find(({ key }) => key === trialKey);
    const status = trial?.status ?? listed?.status;
    const events = trial ? listEvents(trial) : [];
    const rank = ({ pass }) => pass === false ? 0 : pass === null ? 1 : 2;
    const path = events.flatMap(({ kind, name = "" }) => kind === "call" ? name : []).join(" \u2192 ");
    const usual = status === "pass" || !trial?.reply?.toolCalls ? void 0 : detail?.path?.join(" \u2192 ");
    return /* @__PURE__ */ a3("article", { class: "trial", children: [
      /* @__PURE__ */ a3("h2", { children: [
        "What happened in",
        " ",
        named && /* @__PURE__ */ a3($, { children: [
          /* @__PURE__ */ a3(Text, { value: item.id }),
          ",",
          " "
        ] }),
        nameTrial(trialKey),
        " ",
        status && /* @__PURE__ */ a3("span", { class: `badge ${status}`, children: statusWords[status] })
      ] }),
      !trial ? /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3("p", { class: "quiet", children: listed ? "This transcript is not in the page, which holds 8 MB of them, failures first. trials.jsonl has it." : "There is no such trial." }),
        listed?.why && /* @__PURE__ */ a3(Block, { value: listed.why })
      ] }) : /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3("p", { class: "quiet", children: /* @__PURE__ */ a3(Text, { value: trial.note ?? describeUsage(trial) }) }),
        events.length ? /* @__PURE__ */ a3(Conversation, { events, others: other && listEvents(other), faults: findFaults(events, trial) }) : /* @__PURE__ */ a3("p", { children: "The agent gave no reply." }),
        /* @__PURE__ */ a3(Extras, { trial, other }),
        (trial.grades.length > 0 || trial.error) && /* @__PURE__ */ a3("h3", { children: { pass: "Its grades", fail: "Why it failed", error: "Why it has no verdict" }[trial.status] }),
        trial.error && /* @__PURE__ */ a3(Block, { value: trial.error }),
        /* @__PURE__ */ a3("ul", { class: "grades", children: trial.grades.toSorted((a4, b) => rank(a4) - rank(b)).map((grade) => /* @__PURE__ */ a3(GradeRow, { grade, detail })) }),
        usual !== void 0 && usual !== path && /* @__PURE__ */ a3("dl", { class: "paths", children: [
          /* @__PURE__ */ a3("dt", { children: "The baseline\u2019s tools" }),
          /* @__PURE__ */ a3("dd", { children: /* @__PURE__ */ a3(Text, { value: usual || "none", other: path }) }),
          /* @__PURE__ */ a3("dt", { children: "This trial\u2019s tools" }),
          /* @__PURE__ */ a3("dd", { children: /* @__PURE__ */ a3(Text, { value: path || "none", other: usual }) })
        ] })
      ] })
    ] });
  }

  // src/report/html/client/case-page.tsx
  var NONE = "none";
  function defaultPartner(item, key) {
    const [first] = item.trials;
    if (isComparison) return variantOf(first?.key ?? "") === variantOf(key) ? void 0 : first?.key;
    return item.trials.some((trial) => trial.key === key && trial.status !== "pass") ? details.get(item.id)?.references?.[0] : void 0;
  }
  var Asked = ({ item, detail }) => /* @__PURE__ */ a3("section", { children: [
    /* @__PURE__ */ a3("h2", { children: "What was asked" }),
    detail?.asked.length || detail?.given ? /* @__PURE__ */ a3("div", { class: "asked", tabIndex: 0, role: "group", "aria-label": "The input", children: /* @__PURE__ */ a3(Conversation, { events: detail.asked }) }) : item.input ? /* @__PURE__ */ a3(Block, { value: item.input }) : /* @__PURE__ */ a3("p", { class: "quiet", children: "The case has no input of its own." }),
    Object.entries(detail?.given ?? {}).map(([title, value]) => /* @__PURE__ */ a3(Folded, { title, value, code: title === "Environment" }))
  ] });
  var Expected = ({ detail: { graders } }) => /* @__PURE__ */ a3("section", { children: [
    /* @__PURE__ */ a3("h2", { children: "What was expected" }),
    /* @__PURE__ */ a3("ul", { class: "grades", children: graders.map((grader) => /* @__PURE__ */ a3("li", { children: [
      /* @__PURE__ */ a3(GraderName, { ...grader }),
      " ",
      /* @__PURE__ */ a3(
        Block,
        {
          value: grader.expects ?? "The suite\u2019s definition of it is not at hand, or the agent reports it itself."
        }
      )
    ] })) })
  ] });
  var Seen = ({ seen }) => /* @__PURE__ */ a3("section", { class: "seen", children: [
    /* @__PURE__ */ a3("h2", { children: "What the model saw differently" }),
    seen.map(({ where, before, after }) => /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3("h3", { children: [
        "The ",
        /* @__PURE__ */ a3(Text, { value: where.replaceAll("`", "") })
      ] }),
      /* @__PURE__ */ a3("div", { class: "pair", children: [
        /* @__PURE__ */ a3(Folded, { title: "Now", value: after || "(nothing)", other: before }),
        /* @__PURE__ */ a3(Folded, { title: "When it passed", value: before || "(nothing)", other: after })
      ] })
    ] }))
  ] });
  function CasePage({ item, view, rows }) {
    const detail = details.get(item.id);
    const key = view.trial ?? firstTrial(item)?.key;
    const otherCase = casesById.get(view.besideCase ?? "") ?? item;
    const chosen = view.beside ?? (key && defaultPartner(item, key));
    const otherKey = chosen === NONE || otherCase === item && chosen === key ? void 0 : chosen;
    const pinned = view.besideCase ? { besideCase: view.besideCase, beside: view.beside } : { beside: void 0 };
    const position = rows.findIndex((row) => row.item === item);
    const [back, previous, next] = [void 0, rows[position - 1], rows[position + 1]].map(
      (row) => toAddress({ ...view, ...pinned, case: row?.item.id, trial: row?.trial })
    );
    const heading = _2(null);
    d2(() => {
      scrollTo(0, 0);
      heading.current?.focus({ preventScroll: true });
    }, [item, key]);
    y2(() => {
      const follow = (event) => {
        if (event.target instanceof HTMLSelectElement || event.ctrlKey || event.metaKey || event.altKey) return;
        [...document.querySelectorAll("[aria-keyshortcuts]")].find((link) => link.getAttribute("aria-keyshortcuts") === event.key)?.click();
      };
      addEventListener("keydown", follow);
      return () => {
        removeEventListener("keydown", follow);
      };
    }, []);
    const options = [
      ...(detail?.references ?? []).map((each) => ({ key: each, label: nameTrial(each) })),
      ...item.trials.filter((trial) => trial.key !== key).map((trial) => ({
        key: trial.key,
        label: `${nameTrial(trial.key)}: ${statusWords[trial.status].toLowerCase()}`
      }))
    ];
    return /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3("nav", { "aria-label": "Cases", children: [
        /* @__PURE__ */ a3("a", { href: back, "aria-keyshortcuts": "Escape", children: [
          "\u2190 All cases ",
          /* @__PURE__ */ a3("kbd", { children: "Esc" })
        ] }),
        position > 0 && /* @__PURE__ */ a3("a", { href: previous, "aria-keyshortcuts": "ArrowLeft", children: [
          "Previous ",
          /* @__PURE__ */ a3("kbd", { children: "\u2190" })
        ] }),
        position < rows.length - 1 && /* @__PURE__ */ a3("a", { href: next, "aria-keyshortcuts": "ArrowRight", children: [
          "Next ",
          /* @__PURE__ */ a3("kbd", { children: "\u2192" })
        ] })
      ] }),
      /* @__PURE__ */ a3("h1", { ref: heading, tabIndex: -1, children: [
        /* @__PURE__ */ a3(Text, { value: item.id }),
        " ",
        /* @__PURE__ */ a3("span", { class: `badge ${item.change}`, children: item.change.replace("-", " ") })
      ] }),
      /* @__PURE__ */ a3("p", { class: "quiet", children: /* @__PURE__ */ a3(
        Text,
        {
          value: [
            item.category,
            ...item.tags ?? [],
            detail?.place,
            item.before && `the baseline passed ${item.before}`
          ].filter(Boolean).join(" \xB7 ")
        }
      ) }),
      key ? /* @__PURE__ */ a3("div", { class: "controls", children: [
        /* @__PURE__ */ a3(TrialLinks, { item, view: { ...view, ...pinned }, current: key }),
        /* @__PURE__ */ a3("label", { children: [
          "Beside",
          " ",
          /* @__PURE__ */ a3(
            "select",
            {
              value: otherCase === item ? otherKey ?? NONE : "",
              onChange: ({ currentTarget: { value } }) => location.hash = toAddress({ ...view, besideCase: void 0, beside: value }),
              children: [
                /* @__PURE__ */ a3("option", { value: NONE, children: "nothing" }),
                otherCase !== item && /* @__PURE__ */ a3("option", { value: "", children: `${otherCase.id}, ${nameTrial(otherKey ?? "")}` }),
                options.map((option) => /* @__PURE__ */ a3("option", { value: option.key, children: option.label }))
              ]
            }
          )
        ] }),
        /* @__PURE__ */ a3("a", { href: toAddress({ ...view, case: void 0, trial: void 0, besideCase: item.id, beside: key }), children: "Put beside another case\u2026" })
      ] }) : /* @__PURE__ */ a3("p", { children: "No trial of this case ran." }),
      /* @__PURE__ */ a3("div", { class: "pair", children: [
        /* @__PURE__ */ a3(Asked, { item, detail }),
        detail && /* @__PURE__ */ a3(Expected, { detail })
      ] }),
      otherKey && detail?.references?.includes(otherKey) && detail.seen?.length ? /* @__PURE__ */ a3(Seen, { seen: detail.seen }) : null,
      key && /* @__PURE__ */ a3("div", { class: otherKey ? "pair" : void 0, children: [
        /* @__PURE__ */ a3(Trial, { item, trialKey: key, other: otherKey ? findTranscript(otherCase.id, otherKey) : void 0 }),
        otherKey && /* @__PURE__ */ a3(
          Trial,
          {
            item: otherCase,
            trialKey: otherKey,
            other: findTranscript(item.id, key),
            named: otherCase !== item
          }
        )
      ] }),
      detail?.reproduce && /* @__PURE__ */ a3("p", { children: [
        "Reproduce:",
        " ",
        /* @__PURE__ */ a3("code", { children: /* @__PURE__ */ a3(Text, { value: detail.reproduce }) })
      ] })
    ] });
  }

  // src/report/html/client/main.tsx
  function App() {
    const [view, change] = useView();
    const { status, category, tag, bank, grade, text = "", sort } = view;
    const rows = A2(() => filterCases(view), [status, category, tag, bank, grade, text, sort]);
    const item = casesById.get(view.case ?? "");
    const lastOpen = _2(void 0);
    lastOpen.current = item?.id ?? lastOpen.current;
    document.body.classList.toggle("case-open", item !== void 0);
    return /* @__PURE__ */ a3(Query.Provider, { value: text.trim().toLowerCase(), children: item ? /* @__PURE__ */ a3(CasePage, { item, view, rows }, item.id) : /* @__PURE__ */ a3(CaseList, { view, rows, change, cameFrom: lastOpen.current }) });
  }
  J(/* @__PURE__ */ a3(App, {}), document.getElementById("app") ?? document.body);
  setTimeout(prepareSearch);
})();
/* preact
The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
/* diff
BSD 3-Clause License

Copyright (c) 2009-2015, Kevin Decker <kpdecker@gmail.com>
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
