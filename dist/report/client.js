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
      for (var t3, r3, e3, l3, c3, a6, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t3 = i.shift(), p3 = i.length, t3 && 8 & t3.__g && (c3 = t3.__P) && (l3 = (r3 = t3.__v).__e, a6 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t3.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a6, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a6, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
        return n2 && (e3.__e = n2.__e);
      });
    } finally {
      (u = i.length) && (f || queueMicrotask)(j);
    }
  }
  function L(n2, t3, r3, i3, f4, u3, o4, e3, l3, c3, a6) {
    var s3, h3, v3, d3, _4, g4, k2, b = i3.__k || y;
    for (w(t3) || (t3 = [t3]), l3 = H(r3, t3, b, l3, g4 = t3.length), s3 = 0; s3 < g4; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a6), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a6.push(v3.ref, v3.__c || d3, v3)), _4 = _4 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
    return r3.__e = _4, l3;
  }
  function H(n2, t3, r3, i3, f4) {
    var u3, o4, e3, l3, c3, a6, s3, p3, y3, v3 = r3.length, d3 = v3, _4 = 0, g4 = 0, k2 = n2.__k = Array(f4);
    for (u3 = 0; u3 < f4; u3++) null != (o4 = t3[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _4, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _4-- : c3 == l3 + 1 ? _4++ : c3 != l3 && (c3 > l3 ? _4-- : _4++, g4 = 1)) : (~c3 || (f4 > v3 ? _4-- : f4 < v3 && _4++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
    if (g4) {
      for (a6 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
        for (_4 = 0, p3 = a6.length; _4 < p3; ) a6[y3 = _4 + p3 >> 1] < o4.__i ? _4 = y3 + 1 : p3 = y3;
        a6[_4] = o4.__i, s3[u3] = _4 + 1;
      }
      for (_4 = a6.length; u3--; ) s3[u3] && (s3[u3] == _4 ? _4-- : k2[u3].__u |= 4);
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
  function N(t3, r3, i3, f4, u3, o4, e3, l3, c3, a6) {
    var s3, p3, v3, w2, d3, k2, b, m3, M, C3, j3, H3, I3, q, A3, O4, P4, T3, N2 = r3.type;
    if (r3.constructor !== h) return null;
    128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
    n: if ("function" == typeof N2) {
      v3 = e3.length;
      try {
        if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j3 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j3) : (r3.__c = w2 = new x(m3, j3), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
          if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j3), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j3)) {
            r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
              n2 && (n2.__ = r3);
            }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
            break n;
          }
          w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j3), M && w2.componentDidUpdate && w2.__h.push(function() {
            w2.componentDidUpdate(d3, k2, b);
          });
        } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
        w2.context = j3, w2.props = m3, w2.__P = t3, w2.__g &= -5, H3 = n.__r, I3 = M ? 1 : 25;
        do {
          w2.__g &= -9, H3 && H3(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
        } while (8 & w2.__g && --I3);
        M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t3 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t3 && (i3.__k.some(function(n2) {
          n2 && F(n2, n2);
        }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t3, q, r3, i3, f4, u3, o4, e3, l3, c3, a6), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
      } catch (t4) {
        if (e3.length = v3, r3.__v = null, c3 || o4) if (t4 && t4.then) {
          if (r3.__u |= 128 | c3, o4) {
            for (~(P4 = o4.indexOf(l3 || void 0)) || (P4 = o4.length); (T3 = o4[P4 - 1]) && 8 == T3.nodeType; ) P4--;
            for (; P4 < o4.length; P4++) if (T3 = o4[P4]) if (o4[P4] = null, A3) {
              if (T3 == O4) break;
            } else {
              if (8 != T3.nodeType) break;
              T3.data.startsWith("$s") && (O4 = V(A3 = T3));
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
    } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a6, t3);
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
  function D(t3, r3, i3, f4, u3, o4, e3, l3, c3, a6) {
    var s3, h3, y3, w2, _4, k2, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
    if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
      for (s3 = 0; s3 < o4.length; s3++) if ((_4 = o4[s3]) && (x3 ? _4.localName == x3 : 3 == _4.nodeType)) {
        t3 = _4, o4[s3] = null;
        break;
      }
    }
    if (!t3) {
      if (m3 = a6.ownerDocument || document, !x3) return m3.createTextNode($2);
      t3 = m3.createElementNS(u3, x3, $2.is ? $2 : a6), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
    }
    if (x3) {
      if (a6 = "template" == x3 && t3.content || t3, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a6.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t3.attributes.length; s3++) M[(_4 = t3.attributes[s3]).name] = _4.value;
      for (s3 in M) _4 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _4 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _4, u3);
      for (s3 in $2) _4 = $2[s3], "children" == s3 ? w2 = _4 : "dangerouslySetInnerHTML" == s3 ? h3 = _4 : "value" == s3 ? k2 = _4 : "checked" == s3 ? b = _4 : l3 && "function" != typeof _4 || M[s3] === _4 || P(t3, s3, _4, M[s3], u3);
      h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y3 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a6, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t3.removeAttribute(s3) : null == k2 || k2 === t3[s3] && ("progress" != x3 || k2) || P(t3, s3, k2, M[s3], u3), s3 = "checked", null != b && b != t3[s3] && P(t3, s3, b, M[s3], u3));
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
  function splitCode(text) {
    return text.split(/("(?:[^"\\\n]|\\.)*"?|(?<!`)`[^`\n]+`(?!`))/).map(
      (part, index2) => index2 % 2 && part.startsWith("`") ? { text: part.slice(1, -1), code: true } : { text: part }
    );
  }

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
  var variants = [...new Set(cases.flatMap(({ sides = [] }) => sides.map(({ name }) => name)))];
  var gravity = ({ change }) => ["fixed", "broke"].indexOf(change);
  var narrowed = /* @__PURE__ */ new Map();
  function casesOf(variant) {
    if (!variant || !isComparison) return cases;
    const some = narrowed.get(variant) ?? cases.flatMap((item) => {
      const side = item.sides?.find(({ name }) => name === variant);
      const trials = item.trials.filter(({ key }) => [variants[0], variant].includes(variantOf(key)));
      return side ? { ...item, failed: void 0, tokens: void 0, ...side, sides: [side], trials } : [];
    }).sort((a6, b) => gravity(b) - gravity(a6));
    narrowed.set(variant, some);
    return some;
  }
  var movedIn = ({ sides = [], change }) => change === "broke" || change === "fixed" ? sides.flatMap((side) => side.change === change ? side.name : []) : [];
  function firstTrial(item) {
    const names = [movedIn(item), item.sides?.length === 1 ? item.sides.map(({ name }) => name) : []];
    const pools = names.map((some) => item.trials.filter(({ key }) => some.includes(variantOf(key))));
    const trials = pools.find(({ length }) => length) ?? item.trials;
    const wanted = isComparison && item.change === "fixed" ? ["pass"] : ["fail", "error"];
    return wanted.map((status) => trials.find((trial) => trial.status === status)).find(Boolean) ?? trials[0];
  }

  // src/report/places.ts
  var placeKey = ({ turn, step, call, requestedCall, request, earlier, output }) => [
    turn && `turn ${turn}`,
    step && `step ${step}`,
    call && `tool call ${call}`,
    requestedCall && `requested call ${requestedCall}`,
    request && `request ${request}`,
    earlier && `earlier message ${earlier}`,
    output && "the answer"
  ].filter(Boolean).join(", ");
  var describePlace = ({ at: at2, turn }) => at2 && !at2.output && !at2.earlier ? placeKey({ ...at2, turn: turn ? void 0 : at2.turn }) : "";
  function findFaults(grades, counts) {
    const faults = /* @__PURE__ */ new Map();
    for (const grade of grades) {
      const key = grade.pass === false && grade.at && counts(grade.name) && placeKey(grade.at);
      if (key) faults.set(key, [...faults.get(key) ?? [], grade]);
    }
    return faults;
  }
  var faultsAt = (faults, places = []) => places.flatMap((key) => faults?.get(key) ?? []);

  // src/report/events.ts
  var toText = (value) => typeof value === "string" ? value : value === void 0 ? "" : JSON.stringify(value);
  var callEvent = ({ name, args, result, error, seconds }, place) => ({
    kind: "call",
    name,
    text: toText(args),
    result: (error ?? result) === void 0 ? void 0 : toText(error ?? result),
    failed: error !== void 0,
    seconds,
    places: [placeKey(place)]
  });
  var said = (text, place) => ({
    kind: "agent",
    text: toText(text),
    places: [placeKey(place)]
  });
  var alsoAt = (event, { places = [] }) => ({
    ...event,
    places: [...event.places ?? [], ...places]
  });
  var callEvents = (calls = [], scope = {}) => calls.map((call, index2) => callEvent(call, { ...scope, call: index2 + 1 }));
  var requestedEvents = (calls = [], scope = {}) => calls.map((call, index2) => ({ ...callEvent(call, { ...scope, requestedCall: index2 + 1 }), kind: "requested" }));
  var stepEvents = (steps = [], scope = {}) => steps.flatMap(({ agent, input, output, context, toolCalls, requestedCalls }, index2) => {
    const place = { ...scope, step: index2 + 1 };
    const own = {
      kind: "step",
      name: agent,
      text: toText(output),
      input: input === void 0 ? void 0 : toText(input),
      context: context?.map(toText),
      places: [placeKey(place)]
    };
    const calls = [...callEvents(toolCalls, place), ...requestedEvents(requestedCalls, place)];
    return [own, ...calls.map((event) => ({ ...event, inStep: true }))];
  });
  function amongCalls(events, more) {
    const end = events.at(-1)?.kind === "agent" ? events.length - 1 : events.length;
    const last = events.findLastIndex(({ kind, inStep }) => kind === "step" || kind === "call" || inStep);
    return [...events.slice(0, last + 1 || end), ...more, ...events.slice(last + 1 || end)];
  }
  var likenesses = [
    ({ name, text, result }) => [name, text, result],
    ({ name, text }) => [name, text],
    ({ name }) => [name]
  ];
  function withCalls(events, calls) {
    const twins = /* @__PURE__ */ new Map();
    const left = new Set(calls);
    for (const likeness of likenesses) {
      const free = /* @__PURE__ */ new Map();
      for (const event of events.filter((each) => each.kind === "call" && !twins.has(each))) {
        const key = JSON.stringify(likeness(event));
        if (!free.get(key)?.push(event)) free.set(key, [event]);
      }
      const isByName = likeness === likenesses.at(-1);
      for (const call of [...left].reverse().filter(({ text }) => !isByName || !text)) {
        const twin = free.get(JSON.stringify(likeness(call)))?.pop();
        if (twin && left.delete(call)) twins.set(twin, call);
      }
    }
    const placed = events.map((event) => {
      const call = twins.get(event);
      return call ? alsoAt(event, call) : event;
    });
    return amongCalls(placed, [...left]);
  }
  function withGatewayEvents(events, reply, scope) {
    const { injected = [], requests = [], requestedCalls } = reply;
    const left = [...injected];
    const marked = amongCalls(events, requestedEvents(requestedCalls, scope)).map((event) => {
      const isCall = event.kind === "call" || event.kind === "requested";
      const index2 = left.findIndex(
        ({ tool, args }) => isCall && event.name === tool && (!event.text || event.text === toText(args))
      );
      return index2 < 0 ? event : { ...event, injected: left.splice(index2, 1)[0] };
    });
    const unplaced = left.map((each) => ({
      kind: "call",
      name: each.tool,
      text: toText(each.args),
      injected: each
    }));
    const sent = requests.map(({ method, url, body, status }, index2) => ({
      kind: "request",
      name: `${method} ${url}`,
      text: toText(body),
      result: status === void 0 ? "no answer" : `status ${status}`,
      failed: (status ?? 400) >= 400,
      places: [placeKey({ ...scope, request: index2 + 1 })]
    }));
    return amongCalls(marked, [...unplaced, ...sent]);
  }
  var earlierEvents = ({ earlier = [] }, scope) => earlier.map((text, index2) => said(text, { ...scope, earlier: index2 + 1 }));
  var answerEvents = ({ output }, scope) => output === void 0 ? [] : [said(output, { ...scope, output: true })];
  function replyEvents(reply, scope) {
    const done = withCalls(stepEvents(reply.steps, scope), callEvents(reply.toolCalls, scope));
    return [...withGatewayEvents(done, reply, scope), ...earlierEvents(reply, scope), ...answerEvents(reply, scope)];
  }
  function withTexts(events, texts) {
    const byText = new Map(events.flatMap((event) => event.kind === "agent" ? [[event.text.trim(), event]] : []));
    const placed = /* @__PURE__ */ new Map();
    for (const text of texts) {
      const event = byText.get(text.text.trim());
      if (event) placed.set(event, alsoAt(placed.get(event) ?? event, text));
    }
    return events.map((event) => placed.get(event) ?? event);
  }
  function chatEvents(chat, reply) {
    const answer = answerEvents(reply, {});
    const told = chat.some(({ kind, text }) => kind === "agent" && text.trim() === answer[0]?.text.trim());
    const messages = withTexts(chat, [...earlierEvents(reply, {}), ...answer]);
    const all2 = [...messages, ...stepEvents(reply.steps), ...told ? [] : answer];
    const events = withGatewayEvents(withCalls(all2, callEvents(reply.toolCalls)), reply, {});
    if (chat.filter(({ kind }) => kind === "user").length < 2) return events;
    let turn = 0;
    return events.map((event) => ({ ...event, turn: (turn += Number(event.kind === "user")) || void 0 }));
  }
  function listEvents({ reply, chat }) {
    if (!reply?.turns) return chat ? chatEvents(chat, reply ?? {}) : replyEvents(reply ?? {}, {});
    const events = reply.turns.flatMap(
      (turn, index2) => [{ kind: "user", text: turn.input }, ...replyEvents(turn, { turn: index2 + 1 })].map((event) => ({
        ...event,
        turn: index2 + 1
      }))
    );
    const steps = reply.turns.some((turn) => turn.steps) ? [] : stepEvents(reply.steps);
    return withCalls([...withTexts(events, earlierEvents(reply, {})), ...steps], callEvents(reply.toolCalls));
  }

  // src/report/html/client/search-words.ts
  var searchWords = (query) => Array.from(query.matchAll(/"([^"]+)"|\S+/g), ([word, phrase]) => phrase ?? word);
  var hitPattern = (query) => new RegExp(
    searchWords(query).sort((a6, b) => b.length - a6.length).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"),
    "gi"
  );

  // src/report/html/client/filter.ts
  var has = ({ trials }, wanted) => trials.some(({ status }) => status === wanted);
  var changed = (wanted) => (item) => item.change === wanted;
  var statuses = /* @__PURE__ */ new Map([
    ["all", ["All", () => true]],
    ["differs", ["Differs", ({ change }) => isComparison && (change === "broke" || change === "fixed")]],
    ["broke", ["Broke", changed("broke")]],
    ["inherited", ["Inherited", changed("inherited")]],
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
    ["id", ["Id", (a6, b) => compare(a6.id, b.id)]],
    ["category", ["Category", (a6, b) => compare(a6.category, b.category)]],
    ["rate", ["Lowest pass rate", (a6, b) => passRate(a6) - passRate(b)]],
    ["tokens", ["Most tokens", (a6, b) => (b.tokens ?? 0) - (a6.tokens ?? 0)]],
    ["time", ["Slowest", (a6, b) => b.seconds - a6.seconds]]
  ]);
  var index = /* @__PURE__ */ new Map();
  function indexCase(item) {
    const eventText = ({ name, text, result, input, context = [] }) => [name, text, result, input, ...context];
    const join = (parts) => parts.filter(Boolean).join("\n").toLowerCase();
    const { asked = [], given = {}, graders = [], seen = [] } = details.get(item.id) ?? {};
    const entry = {
      shared: join([
        item.id,
        item.category,
        ...item.tags ?? [],
        item.input,
        ...asked.flatMap(eventText),
        ...Object.values(given),
        ...seen.flatMap(({ before, after }) => [before, after]),
        ...graders.flatMap(({ name, expects }) => [name, expects])
      ]),
      trials: item.trials.map(({ key, why }) => {
        const trial = findTranscript(item.id, key);
        if (!trial) return join([why]);
        const { reply, error, diff, log, grades } = trial;
        const extras = [reply?.state, ...reply?.context ?? [], reply?.traceId].map(toText);
        return join([
          ...listEvents(trial).flatMap(eventText),
          ...grades.flatMap(({ name, reason }) => [name, reason]),
          trial.unfaithful,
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
  function search(all2, text) {
    const words = searchWords(text.toLowerCase());
    return all2.flatMap((item) => {
      const found = words.length ? index.get(item) ?? indexCase(item) : void 0;
      const lacking = words.filter((word) => !found?.shared.includes(word));
      if (!lacking.length) return { item, trial: firstTrial(item)?.key };
      const trials = item.trials.filter((_4, at2) => lacking.every((word) => found?.trials[at2]?.includes(word)));
      return trials.length ? { item, trial: firstTrial({ ...item, trials })?.key } : [];
    });
  }
  var lastSearch = /* @__PURE__ */ new Map();
  var ownTrials = (item, { variant }) => variant && isComparison ? { ...item, trials: item.trials.filter(({ key }) => variantOf(key) === variant) } : item;
  function filterCases(view) {
    const { status = "all", category, tag, bank, grade, cause, variant, text = "", sort = "" } = view;
    const all2 = casesOf(variant);
    const last = lastSearch.get(all2);
    const hits = last?.text === text ? last.rows : search(all2, text);
    lastSearch.set(all2, { text, rows: hits });
    const test = statuses.get(status)?.[1] ?? (() => true);
    const rows = hits.filter(
      ({ item }) => (!category || item.category === category) && (!tag || item.tags?.includes(tag)) && (!bank || (item.bank ?? "regression") === bank) && (!grade || item.failed?.includes(grade)) && (!cause || item.cause === cause) && test(ownTrials(item, view))
    );
    const order = orders.get(sort)?.[1];
    return order ? rows.sort((a6, b) => order(ownTrials(a6.item, view), ownTrials(b.item, view))) : rows;
  }

  // node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
  var f3 = /* @__PURE__ */ Symbol.for("pv");
  var o3 = 0;
  function a3(t3, e3, n2, u3, a6, i3) {
    e3 || (e3 = {});
    var c3, l3, p3 = e3;
    if ("ref" in p3 && "function" != typeof t3) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
    var s3 = { type: t3, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f3, __v: --o3, __i: -1, __u: 0 };
    return (a6 || i3) && (s3.__source = a6, s3.__self = i3), n.vnode && n.vnode(s3), s3;
  }

  // src/report/html/client/filters.tsx
  var others = (view, key) => filterCases({ ...view, sort: void 0, [key]: void 0 }).map(({ item }) => item);
  var tally = (namesOf) => (view, key) => {
    const counts = /* @__PURE__ */ new Map();
    for (const item of others(view, key))
      for (const name of namesOf(item) ?? []) counts.set(name, (counts.get(name) ?? 0) + 1);
    const label = (name) => key === "cause" ? name.replaceAll("`", "") : name;
    return [
      { value: "", label: "All" },
      ...[...counts.keys()].sort().map((value) => ({ value, label: label(value), cases: counts.get(value) }))
    ];
  };
  function listStatuses(view) {
    const items = others(view, "status").map((item) => ownTrials(item, view));
    return [...statuses].map(([value, [label, test]]) => ({ value, label, cases: items.filter(test).length }));
  }
  var listVariants = (view) => [
    { value: "", label: "All" },
    ...variants.map((value) => ({
      value,
      label: value,
      cases: filterCases({ ...view, sort: void 0, variant: value }).length
    }))
  ];
  var all = [
    ["variant", "Variant", listVariants],
    ["status", "Status", listStatuses],
    ["category", "Category", tally(({ category }) => [category])],
    ["tag", "Tag", tally(({ tags }) => tags)],
    ["bank", "Bank", tally(({ bank = "regression" }) => [bank])],
    ["grade", "Failed grade", tally(({ failed }) => failed)],
    ["cause", "Cause", tally(({ cause }) => cause ? [cause] : [])],
    ["sort", "Sort", () => [...orders].map(([value, [label]]) => ({ value, label }))]
  ];
  var useful = all.filter(([key, , list]) => list({}, key).length > (key === "category" || key === "bank" ? 2 : 1));
  var Filters = ({ view, change }) => /* @__PURE__ */ a3("div", { class: "controls", role: "search", children: [
    /* @__PURE__ */ a3("label", { class: "search", children: [
      "Search",
      /* @__PURE__ */ a3(
        "input",
        {
          type: "search",
          dir: "auto",
          value: view.text ?? "",
          placeholder: 'Words, or a "whole phrase"',
          onInput: ({ currentTarget: { value } }) => {
            change({ ...view, text: value });
          }
        }
      )
    ] }),
    all.filter((filter) => useful.includes(filter) || view[filter[0]]).map(([key, title, list]) => {
      const listed = list(view, key);
      const chosen = view[key] ?? listed[0]?.value ?? "";
      const choices = listed.filter(({ value, cases: cases2 }, index2) => !index2 || value === chosen || cases2 !== 0);
      if (!choices.some(({ value }) => value === chosen)) choices.push({ value: chosen, label: chosen, cases: 0 });
      return /* @__PURE__ */ a3("label", { children: [
        title,
        /* @__PURE__ */ a3(
          "select",
          {
            name: key,
            value: chosen,
            onChange: ({ currentTarget }) => {
              change({ ...view, [key]: currentTarget.value });
            },
            children: choices.map(({ value, label, cases: cases2 }) => /* @__PURE__ */ a3("option", { value, children: printable(label) + (cases2 === void 0 ? "" : ` (${cases2})`) }, value))
          }
        )
      ] }, key);
    })
  ] });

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
  function overlapCount(a6, b) {
    let startA = 0;
    if (a6.length > b.length) {
      startA = a6.length - b.length;
    }
    let endB = b.length;
    if (a6.length < b.length) {
      endB = a6.length;
    }
    const map = Array(endB);
    let k2 = 0;
    map[0] = 0;
    for (let j3 = 1; j3 < endB; j3++) {
      if (b[j3] == b[k2]) {
        map[j3] = map[k2];
      } else {
        map[j3] = k2;
      }
      while (k2 > 0 && b[j3] != b[k2]) {
        k2 = map[k2];
      }
      if (b[j3] == b[k2]) {
        k2++;
      }
    }
    k2 = 0;
    for (let i3 = startA; i3 < a6.length; i3++) {
      while (k2 > 0 && a6[i3] != b[k2]) {
        k2 = map[k2];
      }
      if (a6[i3] == b[k2]) {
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

  // node_modules/marked/lib/marked.esm.js
  function ne() {
    return { async: false, breaks: false, extensions: null, gfm: true, hooks: null, pedantic: false, renderer: null, silent: false, tokenizer: null, walkTokens: null };
  }
  var E2 = ne();
  function Se(a6) {
    E2 = a6;
  }
  var J2 = { exec: () => null };
  function V2(a6) {
    let e3 = [];
    return (t3) => {
      let n2 = Math.max(0, Math.min(3, t3 - 1)), r3 = e3[n2];
      return r3 || (r3 = a6(n2), e3[n2] = r3), r3;
    };
  }
  function g3(a6, e3 = "") {
    let t3 = typeof a6 == "string" ? a6 : a6.source, n2 = { replace: (r3, s3) => {
      let i3 = typeof s3 == "string" ? s3 : s3.source;
      return i3 = i3.replace(O3.caret, "$1"), t3 = t3.replace(r3, i3), n2;
    }, getRegex: () => new RegExp(t3, e3) };
    return n2;
  }
  var _e = ((a6 = "") => {
    try {
      return !!new RegExp("(?<=1)(?<!1)" + a6);
    } catch {
      return false;
    }
  })();
  var Ve = "^ *([^\\n ].*)\\n {0,3}((?:\\| *)?:?-+:? *(?:\\| *:?-+:? *)*(?:\\| *)?)";
  var O3 = { codeRemoveIndent: /^(?: {0,3}\t| {1,4})/gm, listInterruptsParagraph: /^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/, indentCodeCompensation: /^( {1,3})(?:`{3}|~{3})/, beginningSpace: /^[ \t]{1,3}/, endingHash: /#$/, startingSpaceChar: /^ /, endingSpaceChar: / $/, endingSpaceTabChar: /[ \t]$/, nonSpaceChar: /[^ ]/, newLineCharGlobal: /\n/g, tabCharGlobal: /\t/g, leadingSpaceTab: /^[ \t]+/, leadingSpaceTabGlobal: /^[ \t]+/gm, multipleSpaceGlobal: /\s+/g, multipleSpaceTabGlobal: /[ \t\r\n]+/g, blankLine: /^[ \t]*$/, doubleBlankLine: /\n[ \t]*\n[ \t]*$/, textIndentedContinuation: /^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/, blockquoteStart: /^ {0,3}>/, blockquoteSetextReplace: /\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g, blockquoteSetextReplace2: /^ {0,3}>[ \t]?/gm, blockquoteMarkerWhitespace: /^( {0,3}>)(\t[ \t]*)/gm, blockquoteFenceOpen: /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/, blockquoteFenceClose: /^ {0,3}(`{3,}|~{3,})[ \t]*$/, blockquoteListItemStart: /^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/, nestedBlockMarker: /^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/, listSetextUnderline: /^ {0,3}(?:=+|-+)[ \t]*$/, setextContinuationIndent: /\n[ \t]+/g, listReplaceNesting: /^ {1,4}(?=( {4})*[^ ])/g, listIsTask: /^\[[ xX]\][ \t]+\S/, listReplaceTask: /^\[[ xX]\][ \t]+/, listTaskCheckbox: /\[[ xX]\]/, anyLine: /\n.*\n/, hrefBrackets: /^<(.*)>$/, tableHeader: new RegExp(Ve + "(?:\\n|$)"), tableDelimiter: /[:|]/, tableContent: /[^ \t\r\n]/, tableAlignChars: /^\||\| *$/g, tableRowBlankLine: /\n[ \t]*$/, tableAlignRight: /^ *-+: *$/, tableAlignCenter: /^ *:-+: *$/, tableAlignLeft: /^ *:-+ *$/, startATag: /^<a /i, endATag: /^<\/a>/i, startPreScriptTag: /^<(pre|code|kbd|script)(\s|>)/i, endPreScriptTag: /^<\/(pre|code|kbd|script)(\s|>)/i, startAngleBracket: /^</, endAngleBracket: />$/, pedanticHrefTitle: /^([^'"]*[^\s])\s+(['"])(.*)\2/, unicodeAlphaNumeric: /[\p{L}\p{N}]/u, numericCharacterReference: /&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/, numericCharacterReferenceOrAmpersand: /&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g, escapeTest: /[&<>"']/, escapeReplace: /[&<>"']/g, escapeTestNoEncode: /[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/, escapeReplaceNoEncode: /[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g, caret: /(^|[^\[])\^/g, percentDecode: /%25/g, findPipe: /\|/g, splitPipe: / \|/, slashPipe: /\\\|/g, carriageReturn: /\r\n|\r/g, spaceLine: /^ +$/gm, notSpaceStart: /^\S*/, endingNewline: /\n$/, listItemRegex: (a6) => new RegExp(`^( {0,3}${a6})((?:[	 ][^\\n]*)?(?:\\n|$))`), nextBulletRegex: V2((a6) => new RegExp(`^ {0,${a6}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)), hrRegex: V2((a6) => new RegExp(`^ {0,${a6}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,})(?:\\n+|$)`)), fencesBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)), headingBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}#{1,6}(?:[ \\t\\n]|$)`)), pedanticHeadingBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}#`)), htmlBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}(?:</?(?:${$e})(?:[ \\t]+|\\n|$|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`, "i")), blockquoteBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}>`)), nestedContainerMarkers: /^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/, listTextInterrupt: /^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/ };
  var Tt = /^(?:[ \t]*(?:\n|$))+/;
  var wt = /^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/;
  var Pt = /^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/;
  var ce = /^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/;
  var yt = /^ {0,3}(#{1,6})(?=[ \t\n]|$)(.*)(?:\n+|$)/;
  var he = / {0,3}#{1,6}(?:[ \t\n]|$)/;
  var Ce = / {0,3}(?:[*+-]|\d{1,9}[.)])/;
  var $e = "address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul";
  var de = g3(" {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)").replace("tag", $e).getRegex();
  var Je = /^(?!bull |blockCode|fences|blockquote|heading|html|table)((?:.|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html|table))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/;
  var Ye = (a6, e3 = O3.listInterruptsParagraph) => g3(Je).replace("listInterrupt", e3).replace(/bull/g, Ce).replace(/blockCode/g, /(?: {4}| {0,3}\t)/).replace(/fences/g, / {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g, / {0,3}>/).replace(/heading/g, a6).replace(/hr/g, / {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/\|table/g, "").replace(/html/g, de).getRegex();
  var Qe = Ye(he);
  var Ue = g3(Je).replace("listInterrupt", O3.listInterruptsParagraph).replace(/bull/g, Ce).replace(/blockCode/g, /(?: {4}| {0,3}\t)/).replace(/fences/g, / {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g, / {0,3}>/).replace(/heading/g, he).replace(/hr/g, / {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/table/g, / {0,3}\|?(?:[:\- ]*\|)+[\:\- ]*\n/).replace(/html/g, de).getRegex();
  var Le = /^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+\n)[^\n]+)*)/;
  var St = /^[^\n]+/;
  var Ae = /(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]|\n(?![ \t]*\n))+/;
  var _t = g3(/^ {0,3}\[(label)\]: *(?:\n[ \t]*)?([^<\s][^\s]*|<(?:\\.|[^\n<>\\])*>)(?:(?: +(?:\n[ \t]*)?| *\n[ \t]*)(title))? *(?:\n+|$)/).replace("label", Ae).replace("title", /(?:"(?:\\[^\n]|\\(?=\n)|[^"\\\n]|\n(?![ \t]*\n))*"|'(?:\\[^\n]|\\(?=\n)|[^'\\\n]|\n(?![ \t]*\n))*'|\((?:\\[^\n]|\\(?=\n)|[^()\\\n]|\n(?![ \t]*\n))*\))/).getRegex();
  var It = g3(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g, Ce).getRegex();
  var Ee = /<!--(?:-?>|[\s\S]*?(?:-->|$))/;
  var Ct = g3("^ {0,3}(?:<(script|pre|style|textarea)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:script|pre|style|textarea)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|\\n|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!(?:script|pre|style|textarea)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$))", "i").replace("comment", Ee).replace("tag", $e).replace("attribute", /[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^\s"'=<>`]+)?/).getRegex();
  var ze = (a6, e3 = he) => g3(Le).replace("hr", ce).replace("heading", e3).replace("|lheading", "").replace("|table", "").replace("blockquote", " {0,3}>").replace("fences", " {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list", a6).replace("html", de).getRegex();
  var $t = ze(O3.listInterruptsParagraph);
  var Me = / {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|\n|$)/;
  var Lt = ze(Me);
  var Ke = / {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/;
  var et = (a6) => g3(/^(first)(?:next)*/).replace("first", g3(Ke).replace("blank", /[ \t]*(?:\n|$)| {4}/).getRegex()).replace("next", g3(Ke).replace("blank", /[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g, a6).getRegex();
  var At = et(Lt);
  var Be = { blockquote: At, code: wt, def: _t, fences: Pt, heading: yt, hr: ce, html: Ct, lheading: Qe, lheadingAfterDef: g3(Qe).replace("(?: {4}| {0,3}\\t)|", "").getRegex(), list: It, newline: Tt, paragraph: $t, table: J2, text: St };
  var Et = g3(Ve + "(?:\\n((?:(?! *\\n|hr|heading|blockquote|code|fences|list|html).*(?:\\n|$))*)\\n*|$)").replace("hr", ce).replace("heading", he).replace("blockquote", " {0,3}>").replace("code", "(?: {4}| {0,3}	)[^\\n]").replace("fences", " {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list", Me).replace("html", de).getRegex();
  var zt = { ...Be, lheading: Ue, lheadingAfterDef: g3(Ue).replace("(?: {4}| {0,3}\\t)|", "").getRegex(), table: Et, paragraph: g3(Le).replace("hr", ce).replace("heading", he).replace("|lheading", "").replace("table", O3.tableHeader).replace("blockquote", " {0,3}>").replace("fences", " {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list", O3.listInterruptsParagraph).replace("html", de).getRegex() };
  var tt = / {0,3}#{1,6}(?:\s|$)/;
  var Mt = Ye(tt, /bull /);
  var Bt = { ...Be, blockquote: et(ze(Me, tt)), html: g3(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(?: *\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace("comment", Ee).replace(/tag/g, "(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b").getRegex(), def: /^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/, heading: /^(#{1,6})(.*)(?:\n+|$)/, fences: J2, lheading: /^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/, paragraph: g3(Le).replace("hr", ce).replace("heading", ` *#{1,6} *[^
]`).replace("|table", "").replace("blockquote", " {0,3}>").replace("|fences", "").replace("|list", "").replace("|html", "").replace("lheading", Mt).getRegex() };
  var Dt = /^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/;
  var qt = /^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/;
  var nt = /^( {2,}|\\)\n(?!\s*$)[ \t]*/;
  var Ht = /^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/;
  var W = /[\p{P}\p{S}]/u;
  var re = /[\s\p{P}\p{S}]/u;
  var se = /[^\s\p{P}\p{S}]/u;
  var jt = g3(/^((?![*_])punctSpace)/, "u").replace(/punctSpace/g, re).getRegex();
  var Nt = /[\p{Pi}\p{Ps}"']/u;
  var rt = /(?!~)[\p{P}\p{S}]/u;
  var Zt = /(?!~)[\s\p{P}\p{S}]/u;
  var vt = /(?:[^\s\p{P}\p{S}]|~)/u;
  var Wt = g3(/link|precode-code|html/, "g").replace("link", /\[(?:[^\[\]`]|(?<a>`+)[^`]+\k<a>(?!`))*?\]\((?:\\[\s\S]|[^\\\(\)]|\((?:\\[\s\S]|[^\\\(\)])*\))*\)/).replace("precode-", _e ? "(?<!`)()" : "(^^|[^`])").replace("code", /(?<b>`+)[^`]+\k<b>(?!`)/).replace("html", /<(?! )(?:[^<>]*?>|(?=[^<>]*<))/).getRegex();
  var st = /^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/;
  var Ft = g3(st, "u").replace(/punct/g, W).getRegex();
  var Gt = g3(st, "u").replace(/punct/g, rt).getRegex();
  var Qt = /^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/;
  var Ut = g3(Qt, "u").replace(/openQuote/g, Nt).replace(/punct/g, W).getRegex();
  var it = "^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunctSpace)";
  var Kt = g3(it, "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
  var Xt = g3(it, "gu").replace(/\(\?=\[\\s\]\|\$\)/g, "(?=~*(?:[\\s]|$))").replace(/\(\?=punctSpace\|\$\)/g, "(?=~*(?:punctSpace|$))").replace(/\(\?=notPunctSpace\)/g, `(?=~*${se.source})`).replace(/\(\?=punct\)/g, "(?=~*punct)").replace(/notPunctSpace/g, vt).replace(/punctSpace/g, Zt).replace(/punct/g, rt).getRegex();
  var Vt = "^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*+)(?!\\*)(?=notPunctSpace)";
  var Jt = g3(Vt, "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
  var Yt = g3("^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)", "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
  var en = "^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_)punct|notPunctSpace)(_+)(?!_)(?=notPunctSpace)";
  var tn = g3(en, "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
  var nn = g3(/^~~?(?:((?!~)punct)|[^\s~])/, "u").replace(/punct/g, W).getRegex();
  var rn = "^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?)(?!~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)";
  var sn = g3(rn, "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
  var on = /\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/g;
  var an = g3(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/, "gu").replace(/punct/g, W).getRegex();
  var ln = g3(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).replace("scheme", /[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace("email", /[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).getRegex();
  var un = g3(Ee).replace("(?:-->|$)", "-->").getRegex();
  var pn = g3("^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z]+\\s[\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>").replace("comment", un).replace("attribute", /\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex();
  var ot = /\[(?:\\[\s\S]|[^\[\]\\])*\]/;
  var ke = g3(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`])*?/).replace("brackets", ot).getRegex();
  var xe = /\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]/;
  var cn = g3(/\((?:char)*\)/).replace("char", xe).getRegex();
  var hn = g3(/\((?:char|p1)*\)/).replace("char", xe).replace("p1", cn).getRegex();
  var dn = g3(/\((?:char|p2)*\)/).replace("char", xe).replace("p2", hn).getRegex();
  var gn = g3(/(?!<)(?:char|p3)+/).replace("char", xe).replace("p3", dn).getRegex();
  var fn = g3(/^!?\[(label)\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).replace("label", ke).replace("href", g3(/<(?:\\.|[^\n<>\\])*>|bareHref|(?=\))/).replace("bareHref", gn).getRegex()).replace("title", /"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).getRegex();
  var kn = g3(/^!?\[(label)\]\[(ref)\]/).replace("label", ke).replace("ref", Ae).getRegex();
  var xn = g3(/^!?\[(ref)\](?:\[\])?/).replace("ref", Ae).getRegex();
  var Xe = /(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/;
  var mn = g3(/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).replace("brackets", ot).getRegex();
  var bn = g3("reflink|nolink(?!\\()", "g").replace("reflink", g3(/^!?\[(label)\]\[(ref)\]/).replace("label", mn).replace("ref", Xe).getRegex()).replace("nolink", g3(/^!?\[(ref)\](?:\[\])?/).replace("ref", Xe).getRegex()).getRegex();
  var De = /[hH][tT][tT][pP][sS]?|[fF][tT][pP]/;
  var at = /[a-zA-Z0-9-_]+(?:\.[a-zA-Z0-9-_]*[a-zA-Z0-9])+(?![\w-])/;
  var lt = g3(/[A-Za-z0-9._+-]+@domain/).replace("domain", at).getRegex();
  var Rn = g3(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).replace(/email/g, lt).getRegex();
  var qe = { _backpedal: J2, anyPunctuation: on, anyPunctuationOutsideCode: an, autolink: ln, blockSkip: Wt, br: nt, code: qt, del: J2, delLDelim: J2, delRDelim: J2, emStrongLDelim: Ft, emStrongRDelimAst: Kt, emStrongRDelimUnd: Yt, escape: Dt, link: fn, nolink: xn, punctuation: jt, reflink: kn, reflinkSearch: bn, tag: pn, text: Ht, url: J2 };
  var On = { ...qe, emStrongLDelim: Ut, emStrongRDelimAst: Jt, emStrongRDelimUnd: tn, link: g3(/^!?\[(label)\]\((.*?)\)/).replace("label", ke).getRegex(), reflink: g3(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace("label", ke).getRegex() };
  function ut(a6) {
    return g3(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).replace("emailHead", a6 ? /[A-Za-z0-9.+-]+(?=@)|/ : "").replace("emailAhead", a6 ? /(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|/ : "").replace("emailTail", a6 ? /|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)/ : "").replace("protocolStart", _e ? "(?<![a-zA-Z])" : "").replace("protocol", De).replace(/emailProtocol/g, /(?:mailto|xmpp):/).replace("wwwStart", _e ? "(?<![^\\s*_~(])www\\." : "www\\.").getRegex();
  }
  function pt(a6) {
    return g3(a6).replace("\\b_", "\\b_| {2,}\\n").replace(/\{2,\}/g, "*").getRegex();
  }
  var pe = { ...qe, emStrongRDelimAst: Xt, emStrongLDelim: Gt, delLDelim: nn, delRDelim: sn, url: g3(/^emailProtocol|^((?:protocol):\/\/|www\.)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/).replace("emailProtocol", Rn).replace("protocol", De).replace("email", g3(lt).replace("@", "(@)").getRegex()).getRegex(), _backpedal: /(?:[^?!.,:;*_'"~()&]+|\([^)]*\)|&(?![a-zA-Z0-9]+;$)|[?!.,:;*_'"~)]+(?!$))+/, del: /^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/, text: ut(true) };
  var ct = { ...pe, br: g3(nt).replace("{2,}", "*").getRegex(), text: pt(pe.text) };
  var Ie = { bare: g3(/(^|[^A-Za-z0-9._+-])[A-Za-z0-9._+-]+(?=@domain)/, "g").replace("domain", at).getRegex(), urlStart: g3(/^(?:(?:protocol):\/\/|www\.[a-zA-Z0-9-]|(?:mailto|xmpp):)/).replace("protocol", De).getRegex(), text: ut(false) };
  var Tn = { ...Ie, text: pt(Ie.text) };
  function ht(a6) {
    if (a6.url === pe.url) {
      if (a6.text === pe.text) return Ie;
      if (a6.text === ct.text) return Tn;
    }
  }
  var ge = { normal: Be, gfm: zt, pedantic: Bt };
  var ie = { normal: qe, gfm: pe, breaks: ct, pedantic: On };
  var wn = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
  var dt = (a6) => wn[a6];
  function S2(a6, e3) {
    if (e3) {
      if (O3.escapeTest.test(a6)) return a6.replace(O3.escapeReplace, dt);
    } else if (O3.escapeTestNoEncode.test(a6)) return a6.replace(O3.escapeReplaceNoEncode, dt);
    return a6;
  }
  function ft(a6) {
    return O3.numericCharacterReference.test(a6) ? a6.replace(O3.numericCharacterReferenceOrAmpersand, (e3, t3, n2) => {
      if (t3 === void 0 && n2 === void 0) return "&amp;";
      let r3 = t3 === void 0 ? Number.parseInt(n2, 16) : Number.parseInt(t3, 10);
      return r3 === 0 || r3 > 1114111 || r3 >= 55296 && r3 <= 57343 ? "\uFFFD" : r3 === 38 ? "&amp;" : String.fromCodePoint(r3);
    }) : a6;
  }
  function He(a6) {
    try {
      a6 = encodeURI(a6).replace(O3.percentDecode, "%");
    } catch {
      return null;
    }
    return a6;
  }
  function me(a6, e3) {
    let n2 = a6.replace(O3.findPipe, (r3, s3, i3) => {
      let o4 = false, l3 = s3;
      for (; --l3 >= 0 && i3[l3] === "\\"; ) o4 = !o4;
      return o4 ? "|" : " |";
    }).split(O3.splitPipe);
    if (O3.tableContent.test(n2[0]) || n2.shift(), n2.length > 0 && !O3.tableContent.test(n2[n2.length - 1]) && n2.pop(), e3) if (n2.length > e3) n2.splice(e3);
    else for (; n2.length < e3; ) n2.push("");
    for (let r3 = 0; r3 < n2.length; r3++) {
      let s3 = n2[r3], i3 = s3.search(O3.tableContent);
      if (i3 === -1) {
        n2[r3] = "";
        continue;
      }
      let o4 = s3.length;
      for (; !O3.tableContent.test(s3[o4 - 1]); ) o4--;
      n2[r3] = s3.slice(i3, o4).replace(O3.slashPipe, "|");
    }
    return n2;
  }
  function H2(a6, e3, t3) {
    let n2 = a6.length;
    if (n2 === 0) return "";
    let r3 = 0;
    for (; r3 < n2; ) {
      let s3 = a6.charAt(n2 - r3 - 1);
      if (s3 === e3 && !t3) r3++;
      else if (s3 !== e3 && t3) r3++;
      else break;
    }
    return a6.slice(0, n2 - r3);
  }
  function be(a6) {
    let e3 = a6.length;
    for (; e3 > 0; ) {
      let t3 = a6.charCodeAt(e3 - 1);
      if (t3 !== 32 && t3 !== 9 && t3 !== 10) break;
      e3--;
    }
    return a6.slice(0, e3);
  }
  function je(a6) {
    let e3 = a6.split(`
`), t3 = e3.length - 1;
    for (; t3 >= 0 && O3.blankLine.test(e3[t3]); ) t3--;
    return e3.length - t3 <= 2 ? a6 : e3.slice(0, t3 + 1).join(`
`);
  }
  function ae(a6, e3 = false) {
    let t3 = e3 ? O3.multipleSpaceGlobal : O3.multipleSpaceTabGlobal;
    return a6.trim().replace(t3, " ").toLowerCase().toUpperCase().toLowerCase();
  }
  function Ne(a6, e3) {
    if (a6.indexOf(e3[0]) === -1 && a6.indexOf(e3[1]) === -1) return -1;
    let t3 = 0;
    for (let n2 = 0; n2 < a6.length; n2++) if (a6[n2] === "\\") n2++;
    else if (a6[n2] === e3[0]) t3++;
    else if (a6[n2] === e3[1] && (t3--, t3 < 0)) return n2;
    return t3 > 0 ? -2 : -1;
  }
  var oe = /* @__PURE__ */ new WeakMap();
  function Ze(a6) {
    let e3 = { "*": -1, _: -1 }, t3 = -1, n2 = a6.length;
    for (let r3 = 0; r3 < n2; r3++) {
      let s3 = a6[r3];
      if (s3 !== "*" && s3 !== "_" && s3 !== "~") continue;
      let i3 = r3 === 0 ? `
` : a6[r3 - 1], o4 = r3 + 1;
      for (; o4 < n2 && a6[o4] === s3; ) o4++;
      i3 !== " " && i3 !== "	" && i3 !== `
` && i3 !== "\r" && i3 !== "\f" && (s3 === "~" ? t3 = r3 : e3[s3] = r3), r3 = o4 - 1;
    }
    return { maskedSrc: a6, lastPossibleEmStrongCloserIndex: e3, lastPossibleDelCloserIndex: t3 };
  }
  function kt(a6, e3) {
    let t3 = Ze(e3), n2 = oe.get(a6);
    n2 ? n2.push(t3) : oe.set(a6, [t3]);
  }
  function xt(a6) {
    let e3 = oe.get(a6);
    e3 && (e3.pop(), e3.length === 0 && oe.delete(a6));
  }
  function Re(a6, e3, t3) {
    let n2 = oe.get(a6)?.at(-1);
    return n2 && n2.maskedSrc === e3 ? n2.lastPossibleEmStrongCloserIndex[t3] : Ze(e3).lastPossibleEmStrongCloserIndex[t3];
  }
  function Oe(a6, e3) {
    let t3 = oe.get(a6)?.at(-1);
    return t3 && t3.maskedSrc === e3 ? t3.lastPossibleDelCloserIndex : Ze(e3).lastPossibleDelCloserIndex;
  }
  function Y(a6, e3 = 0) {
    let t3 = e3, n2 = "";
    for (let r3 of a6) if (r3 === "	") {
      let s3 = 4 - t3 % 4;
      n2 += " ".repeat(s3), t3 += s3;
    } else n2 += r3, t3++;
    return n2;
  }
  function mt(a6) {
    let e3, t3 = false;
    return a6.map((n2) => {
      if (t3) return n2;
      let { depth: r3, expanded: s3, keptIndent: i3, content: o4 } = Pn(n2, e3?.depth ?? 1 / 0);
      if (e3?.depth !== r3 && (e3 = void 0), e3) {
        let c3 = O3.blockquoteFenceClose.exec(o4)?.[1];
        return !c3 || c3[0] !== e3.marker[0] || c3.length < e3.marker.length ? i3 : (e3 = void 0, s3);
      }
      if (t3 = O3.blockquoteListItemStart.test(o4), t3) return n2;
      let l3 = O3.blockquoteFenceOpen.exec(o4)?.[1];
      return l3 && (e3 = { marker: l3, depth: r3 }), s3;
    }).join(`
`);
  }
  function Pn(a6, e3) {
    let t3 = 0, n2 = 0, r3 = 0, s3 = 0, i3 = "";
    for (; r3 < e3; ) {
      let p3 = t3, u3 = n2;
      for (; a6[p3] === " " || a6[p3] === "	"; ) u3 += gt(a6[p3], u3), p3++;
      if (a6[p3] !== ">" || u3 - s3 > 3) break;
      i3 += " ".repeat(u3 - n2) + ">", r3++, t3 = p3 + 1, n2 = u3 + 1, s3 = a6[t3] === " " || a6[t3] === "	" ? n2 + 1 : n2;
    }
    if (r3 === 0) return { depth: r3, expanded: a6, keptIndent: a6, content: a6 };
    let o4 = "", l3 = "";
    for (; (a6[t3] === " " || a6[t3] === "	") && n2 < s3 + 4; ) {
      let p3 = gt(a6[t3], n2);
      o4 += " ".repeat(p3), l3 += n2 < s3 && p3 > 1 ? " ".repeat(p3) : a6[t3], n2 += p3, t3++;
    }
    let c3 = a6.slice(t3);
    return { depth: r3, expanded: i3 + o4 + c3, keptIndent: i3 + l3 + c3, content: " ".repeat(Math.max(0, n2 - s3)) + c3 };
  }
  function gt(a6, e3) {
    return a6 === "	" ? 4 - e3 % 4 : 1;
  }
  function yn(a6, e3) {
    let t3 = "";
    for (let n2 = 0; n2 < a6.length; n2++) {
      if (a6[n2] === "`") {
        let r3 = e3.inline.code.exec(a6.slice(n2));
        if (r3) {
          t3 += r3[0], n2 += r3[0].length - 1;
          continue;
        }
      }
      if (a6[n2] === "\\" && (a6[n2 + 1] === "[" || a6[n2 + 1] === "]")) {
        t3 += a6[n2 + 1], n2++;
        continue;
      }
      t3 += a6[n2];
    }
    return t3;
  }
  function bt(a6, e3, t3, n2, r3) {
    let s3 = e3.href, i3 = e3.title || null, o4 = yn(a6[1], r3), l3 = a6[0].charAt(0) === "!", c3 = n2.state.inLink, p3 = n2.state.linkEmitted, u3 = n2.state.inRawBlock;
    n2.state.inLink = true, n2.state.linkEmitted = false;
    let x3 = n2.inlineTokens(a6[1]), b = n2.state.linkEmitted;
    if (n2.state.linkEmitted = p3, n2.state.inLink = c3, !l3) {
      if (b) {
        n2.state.inRawBlock = u3;
        return;
      }
      n2.state.linkEmitted = true;
    }
    return { type: l3 ? "image" : "link", raw: t3, href: s3, title: i3, text: o4, tokens: x3 };
  }
  function Sn(a6, e3, t3, n2) {
    let r3 = t3.other.indentCodeCompensation.exec(a6);
    if (r3 === null) return e3;
    let s3 = r3[1].length;
    return e3.split(`
`).map((i3) => {
      let o4 = t3.other.beginningSpace.exec(i3);
      if (o4 === null) return i3;
      let [l3] = o4, c3 = l3.indexOf("	");
      if (c3 !== -1 && c3 < s3) {
        if (n2) return " ".repeat(4 - s3) + i3.slice(c3 + 1);
        if (a6[s3] === "~") return i3;
      }
      return i3.slice(Math.min(l3.length, s3));
    }).join(`
`);
  }
  function _n(a6, e3, t3) {
    if (a6 === "?") return a6;
    if (a6) {
      let r3 = t3.other.blockquoteFenceClose.exec(e3);
      return r3 && r3[1][0] === a6[0] && r3[1].length >= a6.length ? "" : a6;
    }
    let n2 = 0;
    for (; n2 < 3 && e3[n2] === " "; ) n2++;
    return e3[n2] === "<" || t3.other.blockquoteStart.test(e3) || t3.other.blockquoteListItemStart.test(e3) ? "?" : e3[n2] !== "`" && e3[n2] !== "~" ? "" : t3.other.blockquoteFenceOpen.exec(e3)?.[1] ?? "";
  }
  function Rt(a6, e3, t3) {
    let n2 = a6, r3;
    for (; !e3.test(n2) && (r3 = t3.other.nestedBlockMarker.exec(n2)); ) n2 = n2.slice(r3[0].length);
    return n2;
  }
  function Ot(a6, e3, t3, n2) {
    if (!e3.includes("<")) return false;
    for (let r3 = 0; r3 < e3.length; r3++) {
      if (e3[r3] === "\\") {
        r3++;
        continue;
      }
      if (e3[r3] === "`") {
        let o4 = n2.inline.code.exec(e3.slice(r3));
        if (o4) {
          r3 += o4[0].length - 1;
          continue;
        }
      }
      if (e3[r3] !== "<") continue;
      let s3 = a6.slice(t3 + r3), i3 = n2.inline.tag.exec(s3) || n2.inline.autolink.exec(s3);
      if (i3) {
        if (i3[0].length > e3.length - r3) return true;
        r3 += i3[0].length - 1;
      }
    }
    return false;
  }
  var L2 = class {
    options;
    rules;
    lexer;
    constructor(e3) {
      this.options = e3 || E2;
    }
    space(e3) {
      let t3 = this.rules.block.newline.exec(e3);
      if (t3 && t3[0].length > 0) return { type: "space", raw: t3[0] };
    }
    code(e3) {
      if (!this.options.pedantic && this.lexer?.state.lastToken?.type === "def") return;
      let t3 = this.rules.block.code.exec(e3);
      if (t3) {
        let n2 = this.options.pedantic ? t3[0] : je(t3[0]), r3 = n2.replace(this.rules.other.codeRemoveIndent, "");
        return { type: "code", raw: n2, codeBlockStyle: "indented", text: r3 };
      }
    }
    fences(e3) {
      let t3 = this.rules.block.fences.exec(e3);
      if (t3) {
        let n2 = t3[0], r3 = Sn(n2, t3[3] || "", this.rules, this.lexer.state.top && !this.lexer.state.inBlockquote);
        t3[3] !== void 0 && (r3 === "" || r3.endsWith(`
`)) && (r3 += `
`);
        let s3 = t3[2];
        if (s3) {
          let i3 = 0, o4 = s3.length;
          for (; i3 < o4 && (s3[i3] === " " || s3[i3] === "	"); ) i3++;
          for (; o4 > i3 && (s3[o4 - 1] === " " || s3[o4 - 1] === "	"); ) o4--;
          s3 = s3.slice(i3, o4).replace(this.rules.inline.anyPunctuation, "$1");
        }
        return { type: "code", raw: n2, lang: s3, text: r3 };
      }
    }
    heading(e3) {
      let t3 = this.rules.block.heading.exec(e3);
      if (t3) {
        let n2 = t3[2].trim();
        if (this.rules.other.endingHash.test(n2)) {
          let r3 = H2(n2, "#");
          (this.options.pedantic || !r3 || this.rules.other.endingSpaceTabChar.test(r3)) && (n2 = r3.trim());
        }
        return { type: "heading", raw: H2(t3[0], `
`), depth: t3[1].length, text: n2, tokens: this.lexer.inline(n2) };
      }
    }
    hr(e3) {
      let t3 = this.rules.block.hr.exec(e3);
      if (t3) return { type: "hr", raw: H2(t3[0], `
`) };
    }
    blockquote(e3) {
      let t3 = this.rules.block.blockquote.exec(e3);
      if (t3) {
        let n2 = H2(t3[0], `
`).split(`
`), r3 = "", s3 = "", i3 = [];
        for (; n2.length > 0; ) {
          let o4 = false, l3 = [], c3;
          for (c3 = 0; c3 < n2.length; c3++) if (this.rules.other.blockquoteStart.test(n2[c3])) l3.push(n2[c3]), o4 = true;
          else if (!o4) l3.push(n2[c3]);
          else break;
          n2 = n2.slice(c3);
          let p3 = l3.join(`
`), x3 = (this.lexer.state.top && !this.lexer.state.inBlockquote && p3.includes("	") ? mt(l3) : p3).replace(this.rules.other.blockquoteMarkerWhitespace, (m3, w2, T3) => T3.startsWith(" ") ? w2 + " " + T3.slice(1) : w2 + Y(T3, w2.length)).replace(this.rules.other.blockquoteSetextReplace, `
    $1`).replace(this.rules.other.blockquoteSetextReplace2, "");
          r3 = r3 ? `${r3}
${p3}` : p3, s3 = s3 ? `${s3}
${x3}` : x3;
          let b = this.lexer.state.top, f4 = this.lexer.state.inBlockquote, k2 = this.lexer.state.lastToken;
          if (this.lexer.state.top = true, this.lexer.state.inBlockquote = true, this.lexer.blockTokens(x3, i3, true), this.lexer.state.top = b, this.lexer.state.inBlockquote = f4, n2.length === 0) break;
          let h3 = i3.length - 1;
          for (; !this.options.pedantic && h3 >= 0 && i3[h3].type === "space"; ) h3--;
          let R = i3[h3], d3 = i3.slice(h3 + 1).map((m3) => m3.raw).join("");
          if (R?.type === "code" || R?.type === "heading" || R?.type === "hr" || R?.type === "html" || R?.type === "table") break;
          if (R?.type === "blockquote") {
            let m3 = R, w2 = n2.join(`
`), T3 = m3.raw + d3 + `
` + w2.replace(this.rules.other.blockquoteSetextReplace2, "");
            this.lexer.state.inBlockquote = true, this.lexer.state.lastToken = i3[h3 - 1];
            let z3 = this.blockquote(T3);
            this.lexer.state.inBlockquote = f4, this.lexer.state.lastToken = k2, i3.splice(h3, i3.length - h3, z3);
            let M = T3.slice(z3.raw.length), A3 = M.startsWith(`
`) ? M.slice(1) : M, $2 = A3 ? A3.split(`
`).length : 0, q = $2 ? n2.slice(0, -$2) : n2;
            if (q.length > 0 && (r3 = `${r3}
${q.join(`
`)}`), s3 = s3.substring(0, s3.length - d3.length - m3.text.length) + z3.text, n2 = n2.slice(q.length), n2.length > 0 && this.rules.other.blockquoteStart.test(n2[0])) continue;
            break;
          } else if (R?.type === "list") {
            let m3 = R, w2 = ($2) => ($2.includes("	") ? $2.replace(this.rules.other.blockquoteMarkerWhitespace, (le, G2, C3) => C3.startsWith(" ") ? G2 + " " + C3.slice(1) : G2 + Y(C3, G2.length)) : $2).replace(this.rules.other.blockquoteSetextReplace2, ""), T3 = m3.raw + d3 + `
` + w2(n2.join(`
`));
            this.lexer.state.inBlockquote = true, this.lexer.state.lastToken = i3[h3 - 1];
            let z3 = this.list(T3);
            this.lexer.state.top = b, this.lexer.state.inBlockquote = f4, this.lexer.state.lastToken = k2, i3.splice(h3, i3.length - h3, z3);
            let M = m3.raw.length + d3.length, A3 = z3.raw.length > M ? T3.slice(M + 1, z3.raw.length).split(`
`).length : 0;
            if (A3 > 0) {
              let $2 = n2.slice(0, A3).join(`
`);
              r3 = `${r3}
${$2}`, s3 = `${s3}
${w2($2)}`;
            }
            if (n2 = n2.slice(A3), n2.length > 0 && !this.rules.other.blockquoteStart.test(n2[0])) break;
            continue;
          }
        }
        return { type: "blockquote", raw: r3, tokens: i3, text: s3 };
      }
    }
    list(e3) {
      let t3 = this.rules.block.list.exec(e3);
      if (t3) {
        if (!this.options.pedantic && this.lexer.state.lastToken?.type === "text" && !this.rules.other.listInterruptsParagraph.test(e3)) return;
        let n2 = e3, r3 = () => n2.length - e3.length, s3 = t3[1].trim(), i3 = s3.length > 1, o4 = { type: "list", raw: "", ordered: i3, start: i3 ? +s3.slice(0, -1) : "", loose: false, items: [] };
        s3 = i3 ? `\\d{1,9}\\${s3.slice(-1)}` : `\\${s3}`, this.options.pedantic && (s3 = i3 ? s3 : "[*+-]");
        let l3 = this.rules.other.listItemRegex(s3), c3 = false;
        for (; e3; ) {
          let b = false, f4 = "";
          if (!(t3 = l3.exec(e3)) || this.rules.block.hr.test(e3)) break;
          let k2 = r3();
          e3 = e3.substring(t3[0].length);
          let h3 = t3[2].split(`
`, 1)[0], R = t3[1].length, d3 = this.options.pedantic ? Y(h3, R) : h3.replace(this.rules.other.leadingSpaceTab, (M) => Y(M, R)), m3 = e3.split(`
`, 1)[0], w2 = this.rules.other.blankLine.test(d3), T3 = 0;
          if (this.options.pedantic ? (T3 = 2, f4 = d3.replace(this.rules.other.leadingSpaceTab, "")) : w2 ? T3 = R + 1 : (T3 = d3.search(this.rules.other.nonSpaceChar), T3 = T3 > 4 ? 1 : T3, f4 = d3.slice(T3), d3 = f4, T3 += R), w2 && this.rules.other.blankLine.test(m3)) {
            do
              e3 = e3.substring(m3.length + 1), m3 = e3.split(`
`, 1)[0];
            while (e3 && this.rules.other.blankLine.test(m3));
            b = true;
          }
          if (!b) {
            let M = this.rules.other.nextBulletRegex(T3), A3 = this.rules.other.hrRegex(T3), $2 = this.rules.other.fencesBeginRegex(T3), q = this.options.pedantic ? this.rules.other.pedanticHeadingBeginRegex(T3) : this.rules.other.headingBeginRegex(T3), le = this.rules.other.htmlBeginRegex(T3), G2 = this.rules.other.blockquoteBeginRegex(T3), C3 = false, D3 = this.options.pedantic ? -2 : -1, Q2 = 0, U = 0, K = "", Te = 0;
            for (; e3; ) {
              let Fe = e3.split(`
`, 1)[0], N2;
              if (m3 = Fe, this.options.pedantic ? (m3 = m3.replace(this.rules.other.listReplaceNesting, "  "), N2 = m3) : N2 = m3.replace(this.rules.other.leadingSpaceTab, (Z) => Y(Z)), $2.test(m3) || q.test(m3) || le.test(m3) || G2.test(m3) || M.test(m3) || A3.test(m3)) break;
              if (N2.search(this.rules.other.nonSpaceChar) >= T3 || this.rules.other.blankLine.test(m3)) f4 += `
` + N2.slice(T3), C3 = false;
              else {
                if (w2) break;
                if (!this.options.pedantic && !C3 && K !== "?") {
                  for (let y3 of f4.slice(Te).split(`
`)) K = _n(K, y3, this.rules);
                  if (Te = f4.length + 1, K && K !== "?") break;
                }
                if (D3 > -2 && U <= f4.length) {
                  for (let y3 of f4.slice(U).split(`
`)) {
                    let te = y3.search(this.rules.other.nonSpaceChar);
                    if (D3 >= 0 && te >= 0 && (te >= D3 + 4 || !this.rules.other.listTextInterrupt.test(y3.slice(te)))) continue;
                    D3 = -1;
                    let v3 = y3.includes("	") ? y3 : Rt(y3, A3, this.rules), ue = v3.search(this.rules.other.nonSpaceChar);
                    if (ue < 0 || ue > 3) continue;
                    let ye = v3.slice(ue);
                    if (!this.rules.other.listTextInterrupt.test(ye)) D3 = y3.length - ye.length, Q2 = v3 === y3 ? D3 + 4 : 0;
                    else if ("`~<".includes(ye[0])) {
                      D3 = -2;
                      break;
                    }
                  }
                  U = f4.length + 1;
                }
                let Z = d3;
                if (!this.options.pedantic && !f4.includes(`
`) && !d3.includes("	") && (Z = Rt(d3, A3, this.rules), this.rules.other.blankLine.test(Z))) break;
                let we = !C3 && Z.replace(this.rules.other.tabCharGlobal, "    ").search(this.rules.other.nonSpaceChar) >= 4;
                if (!C3) {
                  if (we && D3 < 0 || $2.test(Z) || q.test(Z) || le.test(Z) || A3.test(Z)) break;
                  if (!this.options.pedantic) {
                    let y3 = d3.replace(this.rules.other.nestedContainerMarkers, "");
                    if (this.rules.block.fences.test(y3) || this.rules.block.heading.test(y3) || this.rules.block.hr.test(y3)) break;
                  }
                }
                let Ge = !this.options.pedantic && this.rules.other.listSetextUnderline.test(m3) && (we || C3 || !m3.includes("	") && this.rules.block.lheading.test(`${d3}
${m3}`)) ? " ".repeat(we ? Q2 : D3 >= 0 && !Q2 ? 0 : 4) + m3.trimStart() : m3, Pe = !this.options.pedantic && !C3 && N2.startsWith("    ") ? this.rules.block.list.exec(d3) : null;
                if (Pe?.[2]) {
                  let y3 = Pe[1].length, te = Pe[2].replace(this.rules.other.leadingSpaceTab, (ue) => Y(ue, y3)), v3 = te.search(this.rules.other.nonSpaceChar);
                  v3 > 0 && v3 <= 4 && !this.rules.other.nestedBlockMarker.test(te.slice(v3)) && N2.search(this.rules.other.nonSpaceChar) >= y3 + v3 && this.rules.other.listInterruptsParagraph.test(N2.slice(y3 + v3)) && (Ge = `    ${N2}`);
                }
                f4 += `
` + Ge, U = f4.length + 1, Te = U, C3 = true;
              }
              w2 = this.rules.other.blankLine.test(m3), e3 = e3.substring(Fe.length + 1), d3 = N2.slice(T3);
            }
          }
          let z3 = n2.slice(k2, r3());
          o4.loose || (c3 ? o4.loose = true : this.rules.other.doubleBlankLine.test(z3) && (c3 = true)), o4.items.push({ type: "list_item", raw: z3, task: !!this.options.gfm && this.rules.other.listIsTask.test(f4), loose: false, text: f4, tokens: [] });
        }
        let p3 = o4.items.at(-1);
        if (p3) p3.raw = be(p3.raw), p3.text = be(p3.text);
        else return;
        o4.raw = be(n2.slice(0, r3()));
        let u3 = [], x3 = this.lexer.state.top;
        for (let b of o4.items) if (this.lexer.state.top = false, u3.push(this.lexer.inlineQueue.length), b.tokens = this.lexer.blockTokens(b.text, []), !o4.loose) {
          let f4 = b.tokens.filter((h3) => h3.type === "space"), k2 = f4.length > 0 && f4.some((h3) => this.rules.other.anyLine.test(h3.raw));
          o4.loose = k2;
        }
        this.lexer.state.top = x3;
        for (let b = 0; b < o4.items.length; b++) {
          let f4 = o4.items[b], k2 = f4.tokens[0];
          if (f4.task && (k2?.type === "text" || k2?.type === "paragraph")) {
            f4.text = f4.text.replace(this.rules.other.listReplaceTask, ""), k2.raw = k2.raw.replace(this.rules.other.listReplaceTask, ""), k2.text = k2.text.replace(this.rules.other.listReplaceTask, "");
            let h3 = this.lexer.inlineQueue;
            for (let d3 = u3[b]; d3 < h3.length; d3++) if (h3[d3].tokens === k2.tokens) {
              h3[d3].src = h3[d3].src.replace(this.rules.other.listReplaceTask, "");
              break;
            }
            let R = this.rules.other.listTaskCheckbox.exec(f4.raw);
            if (R) {
              let d3 = { type: "checkbox", raw: R[0] + " ", checked: R[0] !== "[ ]" };
              f4.checked = d3.checked, o4.loose ? k2.tokens ? (k2.raw = d3.raw + k2.raw, k2.text = d3.raw + k2.text, k2.tokens.unshift(d3)) : f4.tokens.unshift({ type: "paragraph", raw: d3.raw, text: d3.raw, tokens: [d3] }) : f4.tokens.unshift(d3);
            }
          } else f4.task && (f4.task = false);
        }
        if (o4.loose) for (let b of o4.items) {
          b.loose = true;
          for (let f4 of b.tokens) f4.type === "text" && (f4.type = "paragraph");
        }
        return o4;
      }
    }
    html(e3) {
      let t3 = this.rules.block.html.exec(e3);
      if (t3) {
        let n2 = this.lexer.state.lastToken?.type;
        if (!this.options.pedantic && (n2 === "paragraph" || n2 === "text") && !this.rules.other.htmlBeginRegex(4).test(e3)) return;
        let r3 = je(t3[0]);
        return { type: "html", block: true, raw: r3, pre: t3[1] === "pre" || t3[1] === "script" || t3[1] === "style", text: r3 };
      }
    }
    def(e3) {
      let t3 = this.rules.block.def.exec(e3);
      if (t3) {
        if (!this.rules.other.startAngleBracket.test(t3[2]) && Ne(t3[2], "()") !== -1) return;
        let n2 = ae(t3[1], this.options.pedantic), r3 = t3[2] ? t3[2].replace(this.rules.other.hrefBrackets, "$1").replace(this.rules.inline.anyPunctuation, "$1") : "", s3 = t3[3] ? t3[3].substring(1, t3[3].length - 1).replace(this.rules.inline.anyPunctuation, "$1") : t3[3];
        return { type: "def", tag: n2, raw: H2(t3[0], `
`), href: r3, title: s3 };
      }
    }
    table(e3) {
      let t3, n2;
      if (this.options.gfm && !this.options.pedantic) {
        let o4 = this.rules.other.tableHeader.exec(e3);
        if (!o4 || !this.rules.other.tableDelimiter.test(o4[2]) || (t3 = me(o4[1]), n2 = o4[2].replace(this.rules.other.tableAlignChars, "").split("|"), t3.length !== n2.length)) return;
      }
      let r3 = this.rules.block.table.exec(e3);
      if (!r3 || !this.rules.other.tableDelimiter.test(r3[2])) return;
      t3 ??= me(r3[1]), n2 ??= r3[2].replace(this.rules.other.tableAlignChars, "").split("|");
      let s3 = this.rules.other.tableContent.test(r3[3] ?? "") ? r3[3].replace(this.rules.other.tableRowBlankLine, "").split(`
`) : [], i3 = { type: "table", raw: H2(r3[0], `
`), header: [], align: [], rows: [] };
      if (t3.length === n2.length) {
        for (let o4 of n2) this.rules.other.tableAlignRight.test(o4) ? i3.align.push("right") : this.rules.other.tableAlignCenter.test(o4) ? i3.align.push("center") : this.rules.other.tableAlignLeft.test(o4) ? i3.align.push("left") : i3.align.push(null);
        for (let o4 = 0; o4 < t3.length; o4++) i3.header.push({ text: t3[o4], tokens: this.lexer.inline(t3[o4]), header: true, align: i3.align[o4] });
        for (let o4 of s3) i3.rows.push(me(o4, i3.header.length).map((l3, c3) => ({ text: l3, tokens: this.lexer.inline(l3), header: false, align: i3.align[c3] })));
        return i3;
      }
    }
    lheading(e3) {
      let n2 = (!this.options.pedantic && this.lexer?.state.lastToken?.type === "def" ? this.rules.block.lheadingAfterDef : this.rules.block.lheading).exec(e3);
      if (n2) {
        let r3 = n2[1].trim();
        return !this.options.pedantic && r3.includes(`
`) && (r3 = r3.replace(this.rules.other.setextContinuationIndent, `
`)), { type: "heading", raw: H2(n2[0], `
`), depth: n2[2].charAt(0) === "=" ? 1 : 2, text: r3, tokens: this.lexer.inline(r3) };
      }
    }
    paragraph(e3) {
      let t3 = this.rules.block.paragraph.exec(e3);
      if (t3) {
        let n2 = t3[1].charAt(t3[1].length - 1) === `
` ? t3[1].slice(0, -1) : t3[1], r3 = n2.indexOf(`
`) === -1 && n2.charCodeAt(0) > 32 ? n2 : n2.replace(this.rules.other.leadingSpaceTabGlobal, "");
        return { type: "paragraph", raw: t3[0], text: r3, tokens: this.lexer.inline(r3) };
      }
    }
    text(e3) {
      let t3 = this.rules.block.text.exec(e3);
      if (t3) {
        let n2 = t3[0], r3 = t3[0], s3 = this.rules.other.textIndentedContinuation.exec(e3.slice(n2.length));
        return s3 && (n2 += s3[0], r3 += s3[0].replace(this.rules.other.codeRemoveIndent, "")), { type: "text", raw: n2, text: r3, tokens: this.lexer.inline(r3) };
      }
    }
    escape(e3) {
      if (e3.charCodeAt(0) !== 92) return;
      let t3 = this.rules.inline.escape.exec(e3);
      if (t3) return { type: "escape", raw: t3[0], text: t3[1] };
    }
    tag(e3) {
      if (e3.charCodeAt(0) !== 60) return;
      let t3 = this.rules.inline.tag.exec(e3);
      if (t3) return !this.lexer.state.inLink && this.rules.other.startATag.test(t3[0]) ? this.lexer.state.inLink = true : this.lexer.state.inLink && this.rules.other.endATag.test(t3[0]) && (this.lexer.state.inLink = false), !this.lexer.state.inRawBlock && this.rules.other.startPreScriptTag.test(t3[0]) ? this.lexer.state.inRawBlock = true : this.lexer.state.inRawBlock && this.rules.other.endPreScriptTag.test(t3[0]) && (this.lexer.state.inRawBlock = false), { type: "html", raw: t3[0], inLink: this.lexer.state.inLink, inRawBlock: this.lexer.state.inRawBlock, block: false, text: t3[0] };
    }
    link(e3) {
      if (this.lexer.state.linkParenPossible === false) return;
      let t3 = e3.charCodeAt(0);
      if (t3 !== 91 && t3 !== 33) return;
      let n2 = this.rules.inline.link.exec(e3);
      if (n2) {
        let r3 = n2[0].charAt(0) === "!" ? 2 : 1;
        if (!this.options.pedantic && Ot(e3, n2[1], r3, this.rules)) return;
        let s3 = n2[2].trim();
        if (!this.options.pedantic && this.rules.other.startAngleBracket.test(s3)) {
          if (!this.rules.other.endAngleBracket.test(s3)) return;
          let c3 = H2(s3.slice(0, -1), "\\");
          if ((s3.length - c3.length) % 2 === 0) return;
        } else {
          let c3 = Ne(n2[2], "()");
          if (c3 === -2) return;
          if (c3 > -1) {
            let u3 = (n2[0].charAt(0) === "!" ? 5 : 4) + n2[1].length + c3;
            n2[2] = n2[2].substring(0, c3), n2[0] = n2[0].substring(0, u3).trim(), n2[3] = "";
          }
        }
        let i3 = H2(n2[0].slice(0, -1), "\\");
        if ((n2[0].length - i3.length) % 2 === 0) return;
        let o4 = n2[2], l3 = "";
        if (this.options.pedantic) {
          let c3 = this.rules.other.pedanticHrefTitle.exec(o4);
          c3 && (o4 = c3[1], l3 = c3[3]);
        } else l3 = n2[3] ? n2[3].slice(1, -1) : "";
        return this.options.pedantic && (o4 = o4.trim()), this.rules.other.startAngleBracket.test(o4) && (this.options.pedantic && !this.rules.other.endAngleBracket.test(s3) ? o4 = o4.slice(1) : o4 = o4.slice(1, -1)), bt(n2, { href: o4 && o4.replace(this.rules.inline.anyPunctuation, "$1"), title: l3 && l3.replace(this.rules.inline.anyPunctuation, "$1") }, n2[0], this.lexer, this.rules);
      }
    }
    reflink(e3, t3) {
      let n2 = e3.charCodeAt(0);
      if (n2 !== 91 && n2 !== 33) return;
      let r3;
      if ((r3 = this.rules.inline.reflink.exec(e3)) || (r3 = this.rules.inline.nolink.exec(e3))) {
        let s3 = r3[0].charAt(0) === "!" ? 2 : 1;
        if (!this.options.pedantic && Ot(e3, r3[1], s3, this.rules)) return;
        let i3 = t3[ae(r3[2] || r3[1], this.options.pedantic)];
        if (!i3) {
          let o4 = r3[0].charAt(0);
          return { type: "text", raw: o4, text: o4 };
        }
        return bt(r3, i3, r3[0], this.lexer, this.rules);
      }
    }
    emStrong(e3, t3, n2 = "") {
      let r3 = this.rules.inline.emStrongLDelim.exec(e3);
      if (!r3 || !r3[1] && !r3[2] && !r3[3] && !r3[4]) return;
      let s3 = r3[0][0], i3 = n2 === s3, o4 = t3.length - e3.length, l3 = o4;
      for (; !this.options.pedantic && l3 > 0 && t3[l3 - 1] === s3; ) l3--;
      let c3 = [...t3.slice(Math.max(0, l3 - 2), l3)].at(-1) ?? "", p3 = c3 === "*" || c3 === "_" || this.rules.inline.punctuation.test(c3);
      l3 < o4 && (n2 = c3);
      let u3 = l3 < o4 ? p3 : n2 === "*" || n2 === "_" || this.rules.inline.punctuation.test(n2);
      if (r3[4] && this.rules.other.unicodeAlphaNumeric.test(n2)) return;
      let x3 = r3[1] || r3[3] || "";
      if (!x3 || !n2 || u3) {
        let b = [...r3[0]].length - 1, f4, k2, h3 = b, R = 0, d3 = 0, m3 = 0, w2 = 0, T3 = s3 === "*" ? "_" : "*", z3 = o4 - l3 + b, M = !this.options.pedantic && !!c3.trim() && (!!x3 || s3 === "*" && !p3);
        if (s3 !== "*" && s3 !== "_") return;
        let A3 = s3 === "*" ? this.rules.inline.emStrongRDelimAst : this.rules.inline.emStrongRDelimUnd, $2 = Re(this, t3, s3), q = t3.length - e3.length + b;
        if ($2 < q) return;
        t3 = t3.slice(-1 * e3.length + b);
        let le = $2 - q;
        for (A3.lastIndex = 0; (r3 = A3.exec(t3)) !== null && !(r3.index > le); ) {
          if (f4 = r3[1] || r3[2] || r3[3] || r3[4] || r3[5] || r3[6], !f4) continue;
          k2 = [...f4].length;
          let G2 = k2 > h3 - b, C3 = k2 <= d3 && !!((m3 + k2) % 3 || !(m3 % 3 || k2 % 3));
          if (C3) {
            for (; w2 < r3.index && t3[w2] !== T3; ) w2++;
            C3 = w2 >= r3.index;
          }
          if (r3[3] || r3[4]) {
            h3 += k2;
            continue;
          } else if ((r3[5] || r3[6] || M && G2) && z3 % 3 && !((z3 + k2) % 3)) {
            if (i3 && (r3[5] || r3[6])) break;
            C3 ? (R -= k2, d3 -= k2) : (R += k2, !this.options.pedantic && (r3[5] || r3[6]) && (d3 += k2, m3 = k2));
            continue;
          }
          if (C3 && h3 <= k2) break;
          if (h3 -= k2, G2 && (d3 = 0), h3 > 0) continue;
          k2 = Math.min(k2, k2 + h3 + R);
          let D3 = [...r3[0]][0].length, Q2 = e3.slice(0, b + r3.index + D3 + k2);
          if (Math.min(b, k2) % 2) {
            let K = Q2.slice(1, -1);
            return { type: "em", raw: Q2, text: K, tokens: this.lexer.inlineTokens(K) };
          }
          let U = Q2.slice(2, -2);
          return { type: "strong", raw: Q2, text: U, tokens: this.lexer.inlineTokens(U) };
        }
      }
    }
    codespan(e3) {
      if (e3.charCodeAt(0) !== 96) return;
      let t3 = this.rules.inline.code.exec(e3);
      if (t3) {
        let n2 = t3[2].replace(this.rules.other.newLineCharGlobal, " "), r3 = this.rules.other.nonSpaceChar.test(n2), s3 = this.rules.other.startingSpaceChar.test(n2) && this.rules.other.endingSpaceChar.test(n2);
        return r3 && s3 && (n2 = n2.substring(1, n2.length - 1)), { type: "codespan", raw: t3[0], text: n2 };
      }
    }
    br(e3) {
      let t3 = e3.charCodeAt(0);
      if (t3 !== 32 && t3 !== 92 && t3 !== 10) return;
      let n2 = this.rules.inline.br.exec(e3);
      if (n2) return { type: "br", raw: n2[0] };
    }
    del(e3, t3, n2 = "") {
      if (e3.charCodeAt(0) !== 126) return;
      let r3 = this.rules.inline.delLDelim.exec(e3);
      if (!r3) return;
      if (!(r3[1] || "") || !n2 || this.rules.inline.punctuation.test(n2)) {
        let i3 = [...r3[0]].length - 1, o4, l3, c3 = i3, p3 = this.rules.inline.delRDelim, u3 = Oe(this, t3), x3 = t3.length - e3.length + i3;
        if (u3 < x3) return;
        t3 = t3.slice(-1 * e3.length + i3);
        let b = u3 - x3;
        for (p3.lastIndex = 0; (r3 = p3.exec(t3)) !== null && !(r3.index > b); ) {
          if (o4 = r3[1] || r3[2] || r3[3] || r3[4] || r3[5] || r3[6], !o4 || (l3 = [...o4].length, l3 !== i3)) continue;
          if (r3[3] || r3[4]) {
            c3 += l3;
            continue;
          }
          if (c3 -= l3, c3 > 0) continue;
          l3 = Math.min(l3, l3 + c3);
          let f4 = [...r3[0]][0].length, k2 = e3.slice(0, i3 + r3.index + f4 + l3), h3 = k2.slice(i3, -i3);
          return { type: "del", raw: k2, text: h3, tokens: this.lexer.inlineTokens(h3) };
        }
      }
    }
    autolink(e3) {
      if (e3.charCodeAt(0) !== 60) return;
      let t3 = this.rules.inline.autolink.exec(e3);
      if (t3) {
        let n2, r3;
        return t3[2] === "@" ? (n2 = t3[1], r3 = "mailto:" + n2) : (n2 = t3[1], r3 = n2), { type: "link", raw: t3[0], text: n2, href: r3, autolink: true, tokens: [{ type: "text", raw: n2, text: n2 }] };
      }
    }
    url(e3) {
      let t3;
      if (t3 = this.rules.inline.url.exec(e3)) {
        let n2, r3;
        if (t3[2] === "@") n2 = t3[0], r3 = "mailto:" + n2;
        else {
          let s3;
          do
            s3 = t3[0], t3[0] = this.rules.inline._backpedal.exec(t3[0])?.[0] ?? "";
          while (s3 !== t3[0]);
          n2 = t3[0], t3[1] === "www." ? r3 = "http://" + t3[0] : r3 = t3[0];
        }
        return { type: "link", raw: t3[0], text: n2, href: r3, autolink: true, tokens: [{ type: "text", raw: n2, text: n2 }] };
      }
    }
    inlineText(e3) {
      return ve(e3, this.rules.inline.text, this.lexer.state.inRawBlock);
    }
  };
  function ve(a6, e3, t3) {
    let n2 = e3.exec(a6);
    if (n2) return { type: "text", raw: n2[0], text: t3 ? n2[0] : ft(n2[0]), escaped: t3 };
  }
  var _3 = class a4 {
    tokens;
    options;
    state;
    inlineQueue;
    tokenizer;
    constructor(e3) {
      this.tokens = [], this.tokens.links = /* @__PURE__ */ Object.create(null), this.options = e3 || E2, this.options.tokenizer = this.options.tokenizer || new L2(), this.tokenizer = this.options.tokenizer, this.tokenizer.options = this.options, this.tokenizer.lexer = this, this.inlineQueue = [], this.state = { inLink: false, inRawBlock: false, linkEmitted: false, linkParenPossible: true, top: true, inBlockquote: false };
      let t3 = { other: O3, block: ge.normal, inline: ie.normal };
      this.options.pedantic ? (t3.block = ge.pedantic, t3.inline = ie.pedantic) : this.options.gfm && (t3.block = ge.gfm, this.options.breaks ? t3.inline = ie.breaks : t3.inline = ie.gfm), this.tokenizer.rules = t3;
    }
    static get rules() {
      return { block: ge, inline: ie };
    }
    static lex(e3, t3) {
      return new a4(t3).lex(e3);
    }
    static lexInline(e3, t3) {
      let n2 = new a4(t3);
      return e3.includes("\r") && (e3 = e3.replace(O3.carriageReturn, `
`)), n2.inlineTokens(e3);
    }
    lex(e3) {
      e3 = e3.replace(O3.carriageReturn, `
`), this.blockTokens(e3, this.tokens);
      for (let t3 = 0; t3 < this.inlineQueue.length; t3++) {
        let n2 = this.inlineQueue[t3];
        this.state.inRawBlock = false, this.inlineTokens(n2.src, n2.tokens);
      }
      return this.inlineQueue = [], this.tokens;
    }
    blockTokens(e3, t3 = [], n2 = false) {
      this.tokenizer.lexer = this;
      let r3 = this.state.lastToken;
      this.options.pedantic && (e3 = e3.replace(O3.tabCharGlobal, "    ").replace(O3.spaceLine, ""));
      let s3 = 1 / 0, i3, o4 = this.options.gfm && !this.options.pedantic && this.tokenizer.paragraph === L2.prototype.paragraph;
      for (; e3; ) {
        if (e3.length < s3) s3 = e3.length;
        else {
          this.#r(e3.charCodeAt(0));
          break;
        }
        this.state.lastToken = t3.at(-1);
        let l3;
        if (this.options.extensions?.block?.some((p3) => (l3 = p3.call({ lexer: this }, e3, t3)) ? (e3 = e3.substring(l3.raw.length), t3.push(l3), true) : false)) continue;
        if (l3 = this.tokenizer.space(e3)) {
          e3 = e3.substring(l3.raw.length);
          let p3 = t3.at(-1);
          l3.raw.length === 1 && p3 !== void 0 ? p3.raw += `
` : t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.code(e3)) {
          e3 = e3.substring(l3.raw.length);
          let p3 = t3.at(-1);
          p3?.type === "paragraph" || p3?.type === "text" ? (p3.raw += (p3.raw.endsWith(`
`) ? "" : `
`) + l3.raw, p3.text += `
` + l3.text, this.inlineQueue.at(-1).src = p3.text) : t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.fences(e3)) {
          e3 = e3.substring(l3.raw.length), t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.heading(e3)) {
          e3 = e3.substring(l3.raw.length), t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.hr(e3)) {
          e3 = e3.substring(l3.raw.length), t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.blockquote(e3)) {
          e3 = e3.substring(l3.raw.length), t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.list(e3)) {
          e3 = e3.substring(l3.raw.length), t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.html(e3)) {
          e3 = e3.substring(l3.raw.length), t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.def(e3)) {
          e3 = e3.substring(l3.raw.length);
          let p3 = t3.at(-1);
          p3?.type === "paragraph" || p3?.type === "text" ? (p3.raw += (p3.raw.endsWith(`
`) ? "" : `
`) + l3.raw, p3.text += `
` + l3.raw, this.inlineQueue.at(-1).src = p3.text) : (this.tokens.links[l3.tag] || (this.tokens.links[l3.tag] = { href: l3.href, title: l3.title }), t3.push(l3));
          continue;
        }
        if (l3 = this.tokenizer.table(e3)) {
          e3 = e3.substring(l3.raw.length), t3.push(l3);
          continue;
        }
        if (l3 = this.tokenizer.lheading(e3)) {
          e3 = e3.substring(l3.raw.length), t3.push(l3);
          continue;
        }
        let c3 = e3;
        if (this.options.extensions?.startBlock) {
          let p3 = 1 / 0, u3 = e3.slice(1), x3;
          this.options.extensions.startBlock.forEach((b) => {
            x3 = b.call({ lexer: this }, u3), typeof x3 == "number" && x3 >= 0 && (p3 = Math.min(p3, x3));
          }), p3 < 1 / 0 && p3 >= 0 && (c3 = e3.substring(0, p3 + 1));
        }
        if (this.state.top && (l3 = this.tokenizer.paragraph(c3))) {
          let p3 = t3.at(-1);
          (n2 || p3 === i3 && o4) && p3?.type === "paragraph" ? (p3.raw += (p3.raw.endsWith(`
`) ? "" : `
`) + l3.raw, p3.text += `
` + l3.text, this.inlineQueue.pop(), this.inlineQueue.at(-1).src = p3.text, i3 = p3) : (t3.push(l3), i3 = l3), n2 = c3.length !== e3.length, e3 = e3.substring(l3.raw.length);
          continue;
        }
        if (l3 = this.tokenizer.text(e3)) {
          e3 = e3.substring(l3.raw.length);
          let p3 = t3.at(-1);
          p3?.type === "text" ? (p3.raw += (p3.raw.endsWith(`
`) ? "" : `
`) + l3.raw, p3.text += `
` + l3.text, this.inlineQueue.pop(), this.inlineQueue.at(-1).src = p3.text) : t3.push(l3);
          continue;
        }
        if (e3) {
          this.#r(e3.charCodeAt(0));
          break;
        }
      }
      return this.state.top = true, this.state.lastToken = r3, t3;
    }
    inline(e3, t3 = []) {
      return this.inlineQueue.push({ src: e3, tokens: t3 }), t3;
    }
    #e(e3) {
      if (!e3.includes("[")) return false;
      let t3 = this.tokenizer.rules.inline.link;
      for (let n2 of e3.matchAll(this.tokenizer.rules.inline.blockSkip)) if (t3.test(n2[0]) && e3.charAt(n2.index - 1) !== "!") return true;
      for (let n2 of e3.matchAll(this.tokenizer.rules.inline.reflinkSearch)) {
        let r3 = n2[0], s3 = r3.lastIndexOf("[");
        if (!(r3.charAt(0) === "!" || !Object.hasOwn(this.tokens.links, ae(r3.slice(s3 + 1, -1), this.options.pedantic))) && !(s3 > 1 && this.#e(r3.slice(1, s3 - 1)))) return true;
      }
      return false;
    }
    inlineTokens(e3, t3 = []) {
      this.tokenizer.lexer = this;
      let n2 = this.state.linkParenPossible;
      this.state.linkParenPossible = e3.includes(")");
      try {
        return this.#t(e3, t3);
      } finally {
        this.state.linkParenPossible = n2;
      }
    }
    #t(e3, t3) {
      let n2 = e3.includes("*") || e3.includes("_") || e3.includes("~"), r3 = n2 || this.options.hooks?.emStrongMask || this.tokenizer.emStrong !== L2.prototype.emStrong || this.tokenizer.del !== L2.prototype.del ? this.#i(e3) : e3;
      if (!n2) return this.#n(e3, r3, t3);
      kt(this.tokenizer, r3);
      try {
        return this.#n(e3, r3, t3);
      } finally {
        xt(this.tokenizer);
      }
    }
    #n(e3, t3, n2) {
      let r3 = this.tokenizer.url === L2.prototype.url && this.tokenizer.inlineText === L2.prototype.inlineText && ht(this.tokenizer.rules.inline), s3 = e3.length, i3 = r3 && e3.includes("@") ? e3.matchAll(r3.bare) : void 0, o4 = i3?.next().value, l3 = false, c3 = "", p3 = 1 / 0;
      for (; e3; ) {
        if (e3.length < p3) p3 = e3.length;
        else {
          this.#r(e3.charCodeAt(0));
          break;
        }
        l3 || (c3 = ""), l3 = false;
        let u3;
        if (this.options.extensions?.inline?.some((h3) => (u3 = h3.call({ lexer: this }, e3, n2)) ? (e3 = e3.substring(u3.raw.length), n2.push(u3), true) : false)) continue;
        if (u3 = this.tokenizer.escape(e3)) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        if (u3 = this.tokenizer.tag(e3)) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        if (u3 = this.tokenizer.link(e3)) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        if (u3 = this.tokenizer.reflink(e3, this.tokens.links)) {
          e3 = e3.substring(u3.raw.length);
          let h3 = n2.at(-1);
          u3.type === "text" && h3?.type === "text" ? (h3.raw += u3.raw, h3.text += u3.text) : n2.push(u3);
          continue;
        }
        let x3 = e3[0];
        if (x3 === "*" || x3 === "_") {
          let h3 = t3.length - e3.length;
          if (Re(this.tokenizer, t3, x3) <= h3) {
            let d3 = 1;
            for (; d3 < e3.length && e3.charCodeAt(d3) === x3.charCodeAt(0); ) d3++;
            let m3 = e3.substring(0, d3), w2 = n2.at(-1);
            w2?.type === "text" && !!w2.escaped === this.state.inRawBlock ? (w2.raw += m3, w2.text += m3) : n2.push({ type: "text", raw: m3, text: m3, escaped: this.state.inRawBlock }), e3 = e3.substring(d3), c3 = x3, l3 = true;
            continue;
          }
        } else if (x3 === "~") {
          let h3 = t3.length - e3.length;
          if (Oe(this.tokenizer, t3) <= h3) {
            let d3 = 1;
            for (; d3 < e3.length && e3.charCodeAt(d3) === 126; ) d3++;
            let m3 = e3.substring(0, d3), w2 = n2.at(-1);
            w2?.type === "text" && !!w2.escaped === this.state.inRawBlock ? (w2.raw += m3, w2.text += m3) : n2.push({ type: "text", raw: m3, text: m3, escaped: this.state.inRawBlock }), e3 = e3.substring(d3), c3 = x3, l3 = true;
            continue;
          }
        }
        if (u3 = this.tokenizer.emStrong(e3, t3, c3)) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        if (u3 = this.tokenizer.codespan(e3)) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        if (u3 = this.tokenizer.br(e3)) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        if (u3 = this.tokenizer.del(e3, t3, c3)) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        if (u3 = this.tokenizer.autolink(e3)) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        let b = 1 / 0, f4 = 1 / 0;
        if (i3 && !this.state.inLink) {
          let h3 = s3 - e3.length;
          for (; o4 && o4.index + o4[0].length <= h3; ) o4 = i3.next().value;
          o4 && (b = o4.index + o4[1].length - h3, f4 = o4.index + o4[0].length - h3);
        }
        if (!this.state.inLink && (!r3 || b <= 0 || r3.urlStart.test(e3)) && (u3 = this.tokenizer.url(e3))) {
          e3 = e3.substring(u3.raw.length), n2.push(u3);
          continue;
        }
        let k2 = e3;
        if (this.options.extensions?.startInline) {
          let h3 = 1 / 0, R = e3.slice(1), d3;
          this.options.extensions.startInline.forEach((m3) => {
            d3 = m3.call({ lexer: this }, R), typeof d3 == "number" && d3 >= 0 && (h3 = Math.min(h3, d3));
          }), h3 < 1 / 0 && h3 >= 0 && (k2 = e3.substring(0, h3 + 1));
        }
        if (b > 0 && f4 < k2.length && (k2 = k2.slice(0, b)), u3 = r3 ? ve(k2, r3.text, this.state.inRawBlock) : this.tokenizer.inlineText(k2), u3) {
          if (e3 = e3.substring(u3.raw.length), u3.raw.slice(-1) !== "_") {
            let R = u3.raw, d3 = R.charCodeAt(R.length - 1);
            c3 = d3 >= 56320 && d3 <= 57343 && R.length >= 2 && R.charCodeAt(R.length - 2) >= 55296 && R.charCodeAt(R.length - 2) <= 56319 ? R.slice(-2) : R.slice(-1);
          }
          l3 = true;
          let h3 = n2.at(-1);
          h3?.type === "text" ? (h3.raw += u3.raw, h3.text += u3.text) : n2.push(u3);
          continue;
        }
        if (e3) {
          this.#r(e3.charCodeAt(0));
          break;
        }
      }
      return n2;
    }
    #s(e3, t3) {
      let { blockSkip: n2, tag: r3, autolink: s3 } = this.tokenizer.rules.inline, i3 = "", o4 = 0, l3, c3 = t3.lastIndexOf(">"), p3;
      for (n2.lastIndex = 0; l3 = n2.exec(e3); ) {
        let u3 = l3.index + (l3[2] ? l3[2].length : 0), x3 = l3.index + l3[0].length;
        if (e3.charAt(u3) === "<") {
          if (l3[0] === "<" && (p3 ??= [t3.lastIndexOf("-->"), t3.lastIndexOf("?>"), t3.lastIndexOf("]]>")]), u3 > c3 || p3 && l3[0] === "<" && (t3.startsWith("<!--", u3) && p3[0] < u3 || t3.startsWith("<?", u3) && p3[1] < u3 || t3.startsWith("<![CDATA[", u3) && p3[2] < u3)) {
            n2.lastIndex = u3 + 1;
            continue;
          }
          let b = t3.slice(u3), f4 = r3.exec(b) || s3.exec(b);
          if (!f4) {
            n2.lastIndex = u3 + 1;
            continue;
          }
          x3 = u3 + f4[0].length, n2.lastIndex = x3;
        }
        i3 += e3.slice(o4, u3) + "[" + "a".repeat(x3 - u3 - 2) + "]", o4 = x3;
      }
      return i3 + e3.slice(o4);
    }
    #i(e3) {
      let t3 = e3;
      if (this.tokens.links && e3.includes("[")) {
        let n2 = this.tokenizer.rules.inline.reflinkSearch, r3 = (s3) => {
          let i3 = s3.lastIndexOf("[");
          if (!Object.hasOwn(this.tokens.links, ae(s3.slice(i3 + 1, -1), this.options.pedantic))) return s3;
          if (i3 > 1 && s3.charAt(0) !== "!") {
            let o4 = s3.slice(1, i3 - 1);
            if (this.#e(o4)) return "[" + o4.replace(n2, r3) + "][" + "a".repeat(s3.length - i3 - 2) + "]";
          }
          return "[" + "a".repeat(s3.length - 2) + "]";
        };
        t3 = t3.replace(n2, r3);
      }
      return t3 = t3.replace(this.tokenizer.rules.inline.anyPunctuationOutsideCode, (n2, r3, s3) => s3 ? "+".repeat(n2.length) : r3 ? r3 + n2.slice(r3.length, -r3.length).replaceAll("`", "+") + r3 : n2), t3 = this.#s(t3, e3), t3 = this.options.hooks?.emStrongMask?.call({ lexer: this }, t3) ?? t3, t3;
    }
    #r(e3) {
      let t3 = "Infinite loop on byte: " + e3;
      if (this.options.silent) console.error(t3);
      else throw new Error(t3);
    }
  };
  function We(a6, e3 = false) {
    let t3;
    for (let n2 = 0; n2 < a6.length; n2++) {
      let r3 = a6[n2], s3 = r3;
      if (r3.type === "codespan" || r3.type === "escape" || e3 && r3.type === "text") {
        let i3 = S2(r3.text, true);
        i3 !== r3.text && (s3 = { ...r3, text: i3 });
      } else if (r3.type === "link" && r3.autolink) {
        let i3 = S2(r3.text, true), o4 = r3.tokens, l3 = o4 && (o4.length === 1 && o4[0].type === "text" && o4[0].text === r3.text ? i3 !== r3.text ? [{ ...o4[0], text: i3 }] : o4 : We(o4, true));
        (i3 !== r3.text || l3 !== o4) && (s3 = l3 !== o4 ? { ...r3, text: i3, tokens: l3 } : { ...r3, text: i3 });
      } else if ("tokens" in r3 && r3.tokens) {
        let i3 = We(r3.tokens, e3);
        i3 !== r3.tokens && (s3 = { ...r3, tokens: i3 });
      }
      s3 !== r3 ? (t3 || (t3 = a6.slice(0, n2)), t3.push(s3)) : t3 && t3.push(r3);
    }
    return t3 || a6;
  }
  var j2 = class {
    options;
    parser;
    constructor(e3) {
      this.options = e3 || E2;
    }
    space(e3) {
      return "";
    }
    code({ text: e3, lang: t3, escaped: n2 }) {
      let r3 = (t3 || "").trim().match(O3.notSpaceStart)?.[0], s3 = e3 ? e3.replace(O3.endingNewline, "") + `
` : "";
      return r3 ? '<pre><code class="language-' + S2(r3) + '">' + (n2 ? s3 : S2(s3, true)) + `</code></pre>
` : "<pre><code>" + (n2 ? s3 : S2(s3, true)) + `</code></pre>
`;
    }
    blockquote({ tokens: e3 }) {
      return `<blockquote>
${this.parser.parse(e3)}</blockquote>
`;
    }
    html({ text: e3 }) {
      return e3;
    }
    def(e3) {
      return "";
    }
    heading({ tokens: e3, depth: t3 }) {
      return `<h${t3}>${this.parser.parseInline(e3)}</h${t3}>
`;
    }
    hr(e3) {
      return `<hr>
`;
    }
    list(e3) {
      let t3 = e3.ordered, n2 = e3.start, r3 = "";
      for (let o4 = 0; o4 < e3.items.length; o4++) {
        let l3 = e3.items[o4];
        r3 += this.listitem(l3);
      }
      let s3 = t3 ? "ol" : "ul", i3 = t3 && n2 !== 1 ? ' start="' + n2 + '"' : "";
      return "<" + s3 + i3 + `>
` + r3 + "</" + s3 + `>
`;
    }
    listitem(e3) {
      return `<li>${this.parser.parse(e3.tokens)}</li>
`;
    }
    checkbox({ checked: e3 }) {
      return "<input " + (e3 ? 'checked="" ' : "") + 'disabled="" type="checkbox"> ';
    }
    paragraph({ tokens: e3 }) {
      return `<p>${this.parser.parseInline(e3)}</p>
`;
    }
    table(e3) {
      let t3 = "", n2 = "";
      for (let s3 = 0; s3 < e3.header.length; s3++) n2 += this.tablecell(e3.header[s3]);
      t3 += this.tablerow({ text: n2 });
      let r3 = "";
      for (let s3 = 0; s3 < e3.rows.length; s3++) {
        let i3 = e3.rows[s3];
        n2 = "";
        for (let o4 = 0; o4 < i3.length; o4++) n2 += this.tablecell(i3[o4]);
        r3 += this.tablerow({ text: n2 });
      }
      return r3 && (r3 = `<tbody>${r3}</tbody>`), `<table>
<thead>
` + t3 + `</thead>
` + r3 + `</table>
`;
    }
    tablerow({ text: e3 }) {
      return `<tr>
${e3}</tr>
`;
    }
    tablecell(e3) {
      let t3 = this.parser.parseInline(e3.tokens), n2 = e3.header ? "th" : "td";
      return (e3.align ? `<${n2} align="${e3.align}">` : `<${n2}>`) + t3 + `</${n2}>
`;
    }
    strong({ tokens: e3 }) {
      return `<strong>${this.parser.parseInline(e3)}</strong>`;
    }
    em({ tokens: e3 }) {
      return `<em>${this.parser.parseInline(e3)}</em>`;
    }
    codespan({ text: e3 }) {
      return `<code>${S2(e3, true)}</code>`;
    }
    br(e3) {
      return "<br>";
    }
    del({ tokens: e3 }) {
      return `<del>${this.parser.parseInline(e3)}</del>`;
    }
    link({ href: e3, title: t3, text: n2, tokens: r3, autolink: s3 }) {
      let i3 = s3 ? S2(n2, true) : this.parser.parseInline(r3), o4 = He(e3);
      if (o4 === null) return i3;
      e3 = S2(o4, s3);
      let l3 = '<a href="' + e3 + '"';
      return t3 && (l3 += ' title="' + S2(t3) + '"'), l3 += ">" + i3 + "</a>", l3;
    }
    image({ href: e3, title: t3, text: n2, tokens: r3 }) {
      r3 && (n2 = this.parser.parseInline(We(r3), this.parser.textRenderer));
      let s3 = He(e3);
      if (s3 === null) return S2(n2);
      e3 = s3;
      let i3 = `<img src="${S2(e3)}" alt="${S2(n2)}"`;
      return t3 && (i3 += ` title="${S2(t3)}"`), i3 += ">", i3;
    }
    text(e3) {
      return "tokens" in e3 && e3.tokens ? this.parser.parseInline(e3.tokens) : "escaped" in e3 && e3.escaped ? e3.text : S2(e3.text);
    }
  };
  var F2 = class {
    parser;
    strong({ text: e3, tokens: t3 }) {
      return t3 ? this.parser.parseInline(t3, this) : e3;
    }
    em({ text: e3, tokens: t3 }) {
      return t3 ? this.parser.parseInline(t3, this) : e3;
    }
    codespan({ text: e3 }) {
      return e3;
    }
    del({ text: e3, tokens: t3 }) {
      return t3 ? this.parser.parseInline(t3, this) : e3;
    }
    html({ text: e3 }) {
      return e3;
    }
    text({ text: e3 }) {
      return e3;
    }
    link({ text: e3, tokens: t3 }) {
      return t3 ? this.parser.parseInline(t3, this) : e3;
    }
    image({ text: e3, tokens: t3 }) {
      return t3 ? this.parser.parseInline(t3, this) : e3;
    }
    br() {
      return `
`;
    }
    checkbox({ raw: e3 }) {
      return e3;
    }
  };
  var I2 = class a5 {
    options;
    renderer;
    textRenderer;
    constructor(e3) {
      this.options = e3 || E2, this.options.renderer = this.options.renderer || new j2(), this.renderer = this.options.renderer, this.renderer.options = this.options, this.renderer.parser = this, this.textRenderer = new F2(), this.textRenderer.parser = this;
    }
    static parse(e3, t3) {
      return new a5(t3).parse(e3);
    }
    static parseInline(e3, t3) {
      return new a5(t3).parseInline(e3);
    }
    parse(e3) {
      this.renderer.parser = this;
      let t3 = "";
      for (let n2 = 0; n2 < e3.length; n2++) {
        let r3 = e3[n2], s3 = this.options.extensions?.renderers;
        if (s3 && Object.hasOwn(s3, r3.type) && s3[r3.type]) {
          let o4 = r3, l3 = s3[o4.type].call({ parser: this }, o4);
          if (l3 !== false || !["space", "hr", "heading", "code", "table", "blockquote", "list", "checkbox", "html", "def", "paragraph", "text"].includes(o4.type)) {
            t3 += l3 === false ? "" : l3 ?? "";
            continue;
          }
        }
        let i3 = r3;
        switch (i3.type) {
          case "space": {
            t3 += this.renderer.space(i3);
            break;
          }
          case "hr": {
            t3 += this.renderer.hr(i3);
            break;
          }
          case "heading": {
            t3 += this.renderer.heading(i3);
            break;
          }
          case "code": {
            t3 += this.renderer.code(i3);
            break;
          }
          case "table": {
            t3 += this.renderer.table(i3);
            break;
          }
          case "blockquote": {
            t3 += this.renderer.blockquote(i3);
            break;
          }
          case "list": {
            t3 += this.renderer.list(i3);
            break;
          }
          case "checkbox": {
            t3 += this.renderer.checkbox(i3);
            break;
          }
          case "html": {
            t3 += this.renderer.html(i3);
            break;
          }
          case "def": {
            t3 += this.renderer.def(i3);
            break;
          }
          case "paragraph": {
            t3 += this.renderer.paragraph(i3);
            break;
          }
          case "text": {
            t3 += this.renderer.text(i3);
            break;
          }
          default: {
            let o4 = 'Token with "' + i3.type + '" type was not found.';
            if (this.options.silent) return console.error(o4), "";
            throw new Error(o4);
          }
        }
      }
      return t3;
    }
    parseInline(e3, t3 = this.renderer) {
      t3.parser = this;
      let n2 = "";
      for (let r3 = 0; r3 < e3.length; r3++) {
        let s3 = e3[r3], i3 = this.options.extensions?.renderers;
        if (i3 && Object.hasOwn(i3, s3.type) && i3[s3.type]) {
          let l3 = i3[s3.type].call({ parser: this }, s3);
          if (l3 !== false || !["escape", "html", "link", "image", "checkbox", "strong", "em", "codespan", "br", "del", "text"].includes(s3.type)) {
            n2 += l3 === false ? "" : l3 ?? "";
            continue;
          }
        }
        let o4 = s3;
        switch (o4.type) {
          case "escape": {
            n2 += t3.text(o4);
            break;
          }
          case "html": {
            n2 += t3.html(o4);
            break;
          }
          case "link": {
            n2 += t3.link(o4);
            break;
          }
          case "image": {
            n2 += t3.image(o4);
            break;
          }
          case "checkbox": {
            n2 += t3.checkbox(o4);
            break;
          }
          case "strong": {
            n2 += t3.strong(o4);
            break;
          }
          case "em": {
            n2 += t3.em(o4);
            break;
          }
          case "codespan": {
            n2 += t3.codespan(o4);
            break;
          }
          case "br": {
            n2 += t3.br(o4);
            break;
          }
          case "del": {
            n2 += t3.del(o4);
            break;
          }
          case "text": {
            n2 += t3.text(o4);
            break;
          }
          default: {
            let l3 = 'Token with "' + o4.type + '" type was not found.';
            if (this.options.silent) return console.error(l3), "";
            throw new Error(l3);
          }
        }
      }
      return n2;
    }
  };
  var B3 = class {
    options;
    block;
    constructor(e3) {
      this.options = e3 || E2;
    }
    static passThroughHooks = /* @__PURE__ */ new Set(["preprocess", "postprocess", "processAllTokens", "emStrongMask"]);
    static passThroughHooksRespectAsync = /* @__PURE__ */ new Set(["preprocess", "postprocess", "processAllTokens"]);
    preprocess(e3) {
      return e3;
    }
    postprocess(e3) {
      return e3;
    }
    processAllTokens(e3) {
      return e3;
    }
    emStrongMask(e3) {
      return e3;
    }
    provideLexer(e3 = this.block) {
      return e3 ? _3.lex : _3.lexInline;
    }
    provideParser(e3 = this.block) {
      return e3 ? I2.parse : I2.parseInline;
    }
  };
  var In = /* @__PURE__ */ new Set(["options", "parser"]);
  var Cn = /* @__PURE__ */ new Set(["options", "rules", "lexer"]);
  var $n = /* @__PURE__ */ new Set(["options", "block"]);
  function X(a6, e3) {
    if (Array.isArray(e3)) for (let t3 = 0; t3 < e3.length; t3++) a6.push(e3[t3]);
    else a6.push(e3);
  }
  var fe = class {
    #e = 0;
    defaults = ne();
    options = this.setOptions;
    parse = this.#t(true);
    parseInline = this.#t(false);
    Parser = I2;
    Renderer = j2;
    TextRenderer = F2;
    Lexer = _3;
    Tokenizer = L2;
    Hooks = B3;
    constructor(...e3) {
      this.use(...e3);
    }
    walkTokens(e3, t3) {
      return this.walkTokensWithExtensions(e3, t3, this.defaults.extensions);
    }
    walkTokensWithExtensions(e3, t3, n2) {
      let r3 = [];
      for (let s3 of e3) switch (X(r3, t3.call(this, s3)), s3.type) {
        case "table": {
          let i3 = s3;
          for (let o4 of i3.header) X(r3, this.walkTokensWithExtensions(o4.tokens, t3, n2));
          for (let o4 of i3.rows) for (let l3 of o4) X(r3, this.walkTokensWithExtensions(l3.tokens, t3, n2));
          break;
        }
        case "list": {
          let i3 = s3;
          X(r3, this.walkTokensWithExtensions(i3.items, t3, n2));
          break;
        }
        default: {
          let i3 = s3, o4 = n2?.childTokens && Object.hasOwn(n2.childTokens, i3.type) ? n2.childTokens[i3.type] : void 0;
          o4 ? o4.forEach((l3) => {
            if (i3[l3]) {
              let c3 = i3[l3].flat(1 / 0);
              X(r3, this.walkTokensWithExtensions(c3, t3, n2));
            }
          }) : i3.tokens && X(r3, this.walkTokensWithExtensions(i3.tokens, t3, n2));
        }
      }
      return r3;
    }
    use(...e3) {
      let t3 = this.defaults.extensions || { renderers: /* @__PURE__ */ Object.create(null), childTokens: /* @__PURE__ */ Object.create(null) };
      return e3.forEach((n2) => {
        let r3 = { ...n2 };
        if (r3.async = this.defaults.async || r3.async || false, n2.extensions && (n2.extensions.forEach((s3) => {
          if (!s3.name) throw new Error("extension name required");
          if ("renderer" in s3 && s3.renderer) {
            let i3 = s3.renderer, o4 = t3.renderers[s3.name];
            o4 ? t3.renderers[s3.name] = function(...l3) {
              let c3 = i3.apply(this, l3);
              return c3 === false && (c3 = o4.apply(this, l3)), c3;
            } : t3.renderers[s3.name] = i3;
          }
          if ("tokenizer" in s3 && s3.tokenizer) {
            if (!s3.level || s3.level !== "block" && s3.level !== "inline") throw new Error("extension level must be 'block' or 'inline'");
            let i3 = t3[s3.level];
            i3 ? i3.unshift(s3.tokenizer) : t3[s3.level] = [s3.tokenizer], s3.start && (s3.level === "block" ? t3.startBlock ? t3.startBlock.push(s3.start) : t3.startBlock = [s3.start] : s3.level === "inline" && (t3.startInline ? t3.startInline.push(s3.start) : t3.startInline = [s3.start]));
          }
          "childTokens" in s3 && s3.childTokens && (t3.childTokens[s3.name] = s3.childTokens);
        }), r3.extensions = t3), n2.renderer) {
          let s3 = this.defaults.renderer || new j2(this.defaults);
          for (let i3 in n2.renderer) {
            if (!(i3 in s3) || i3 in Object.prototype) throw new Error(`renderer '${i3}' does not exist`);
            if (In.has(i3)) continue;
            let o4 = i3, l3 = n2.renderer[o4];
            if (l3 === void 0) continue;
            let c3 = s3[o4];
            s3[o4] = (...p3) => {
              let u3 = l3.apply(s3, p3);
              return u3 === false && (u3 = c3.apply(s3, p3)), u3 === false ? "" : u3 ?? "";
            };
          }
          r3.renderer = s3;
        }
        if (n2.tokenizer) {
          let s3 = this.defaults.tokenizer || new L2(this.defaults);
          for (let i3 in n2.tokenizer) {
            if (!(i3 in s3) || i3 in Object.prototype) throw new Error(`tokenizer '${i3}' does not exist`);
            if (Cn.has(i3)) continue;
            let o4 = i3, l3 = n2.tokenizer[o4];
            if (l3 === void 0) continue;
            let c3 = s3[o4];
            s3[o4] = (...p3) => {
              let u3 = l3.apply(s3, p3);
              return u3 === false && (u3 = c3.apply(s3, p3)), u3;
            };
          }
          r3.tokenizer = s3;
        }
        if (n2.hooks) {
          let s3 = this.defaults.hooks || new B3();
          for (let i3 in n2.hooks) {
            if (!(i3 in s3) || i3 in Object.prototype) throw new Error(`hook '${i3}' does not exist`);
            if ($n.has(i3)) continue;
            let o4 = i3, l3 = n2.hooks[o4];
            if (l3 === void 0) continue;
            let c3 = s3[o4];
            if (B3.passThroughHooks.has(i3)) {
              let p3 = B3.passThroughHooksRespectAsync.has(i3);
              s3[o4] = function(u3) {
                let x3 = (this && typeof this == "object" ? "options" in this && this.options ? this : "lexer" in this ? this.lexer?.options?.hooks : void 0 : void 0) ?? s3;
                if (p3 && x3.options.async) return (async () => {
                  let f4 = await l3.call(x3, u3);
                  return c3.call(x3, f4);
                })();
                let b = l3.call(x3, u3);
                return c3.call(x3, b);
              };
            } else s3[o4] = function(...p3) {
              let u3 = this && typeof this == "object" && this.options ? this : s3;
              if (u3.options.async) return (async () => {
                let b = await l3.apply(u3, p3);
                return b === false && (b = await c3.apply(u3, p3)), b;
              })();
              let x3 = l3.apply(u3, p3);
              return x3 === false && (x3 = c3.apply(u3, p3)), x3;
            };
          }
          r3.hooks = s3;
        }
        if (n2.walkTokens) {
          let s3 = this.defaults.walkTokens, i3 = n2.walkTokens;
          r3.walkTokens = function(o4) {
            let l3 = [];
            return X(l3, i3.call(this, o4)), s3 && X(l3, s3.call(this, o4)), l3;
          };
        }
        this.defaults = { ...this.defaults, ...r3 };
      }), this;
    }
    setOptions(e3) {
      return this.defaults = { ...this.defaults, ...e3 }, this;
    }
    lexer(e3, t3) {
      return _3.lex(e3, t3 ?? this.defaults);
    }
    parser(e3, t3) {
      return I2.parse(e3, t3 ?? this.defaults);
    }
    #t(e3) {
      return (n2, r3) => {
        let s3 = { ...r3 }, i3 = { ...this.defaults, ...s3 }, o4 = this.#n(!!i3.silent, !!i3.async);
        if (this.defaults.async === true && s3.async === false) return o4(new Error("marked(): The async option was set to true by an extension. Remove async: false from the parse options object to return a Promise."));
        if (typeof n2 > "u" || n2 === null) return o4(new Error("marked(): input parameter is undefined or null"));
        if (typeof n2 != "string") return o4(new Error("marked(): input parameter is of type " + Object.prototype.toString.call(n2) + ", string expected"));
        if (i3.hooks && ((i3.async || this.#e || i3.hooks !== this.defaults.hooks) && Object.getPrototypeOf(i3.hooks) === B3.prototype && (i3.hooks = Object.assign(Object.create(B3.prototype), i3.hooks)), i3.hooks.options = i3, i3.hooks.block = e3), i3.async) return (async () => {
          let c3 = i3.hooks ? await i3.hooks.preprocess(n2) : n2, u3 = await (i3.hooks ? await i3.hooks.provideLexer(e3) : e3 ? _3.lex : _3.lexInline)(c3, i3), x3 = i3.hooks ? await i3.hooks.processAllTokens(u3) : u3;
          i3.walkTokens && await Promise.all(this.walkTokensWithExtensions(x3, i3.walkTokens, i3.extensions));
          let f4 = await (i3.hooks ? await i3.hooks.provideParser(e3) : e3 ? I2.parse : I2.parseInline)(x3, i3);
          return i3.hooks ? await i3.hooks.postprocess(f4) : f4;
        })().catch(o4);
        let l3 = i3.hooks;
        try {
          l3 && (this.#e++, n2 = l3.preprocess(n2));
          let p3 = (i3.hooks ? i3.hooks.provideLexer(e3) : e3 ? _3.lex : _3.lexInline)(n2, i3);
          i3.hooks && (p3 = i3.hooks.processAllTokens(p3)), i3.walkTokens && this.walkTokensWithExtensions(p3, i3.walkTokens, i3.extensions);
          let x3 = (i3.hooks ? i3.hooks.provideParser(e3) : e3 ? I2.parse : I2.parseInline)(p3, i3);
          return i3.hooks && (x3 = i3.hooks.postprocess(x3)), x3;
        } catch (c3) {
          return o4(c3);
        } finally {
          l3 && this.#e--;
        }
      };
    }
    #n(e3, t3) {
      return (n2) => {
        let r3 = n2 instanceof Error ? n2 : new Error(String(n2)), s3 = r3.message + `
Please report this to https://github.com/markedjs/marked.`;
        if (e3) {
          let i3 = "<p>An error occurred:</p><pre>" + S2(s3, true) + "</pre>";
          return t3 ? Promise.resolve(i3) : i3;
        }
        try {
          r3.message = s3;
        } catch {
        }
        if (t3) return Promise.reject(r3);
        throw r3;
      };
    }
  };
  var ee = new fe();
  function P3(a6, e3) {
    return ee.parse(a6, e3);
  }
  function Ln(a6, e3) {
    return ee.parseInline(a6, e3);
  }
  P3.options = P3.setOptions = function(a6) {
    return ee.setOptions(a6), P3.defaults = ee.defaults, Se(P3.defaults), P3;
  };
  P3.getDefaults = ne;
  P3.defaults = E2;
  function An(...a6) {
    return ee.use(...a6), P3.defaults = ee.defaults, Se(P3.defaults), P3;
  }
  P3.use = An;
  P3.walkTokens = function(a6, e3) {
    return ee.walkTokens(a6, e3);
  };
  P3.parseInline = Ln;
  P3.Parser = I2;
  P3.parser = I2.parse;
  P3.Renderer = j2;
  P3.TextRenderer = F2;
  P3.Lexer = _3;
  P3.lexer = _3.lex;
  P3.Tokenizer = L2;
  P3.Hooks = B3;
  P3.parse = P3;
  var Tr = P3.options;
  var wr = P3.setOptions;
  var Pr = P3.walkTokens;
  var yr = P3.parseInline;
  var _r = I2.parse;
  var Ir = _3.lex;

  // src/report/html/client/inline-images.ts
  var types = { iVBORw0KGg: "png", "/9j/": "jpeg", R0lGOD: "gif", UklGR: "webp" };
  var image = /(?:data:[\w./+-]+;base64,|(?<![\w+/]))((iVBORw0KGg|\/9j\/|R0lGOD|UklGR(?=.{6}XRUJQ))[\w+/-]{32}[\w+/-]*={0,2})/g;
  function findImages(text) {
    const urls = Array.from(text.matchAll(image), ([, data = "", start]) => {
      const standard = data.replaceAll("-", "+").replaceAll("_", "/");
      return `data:image/${types[start]};base64,${standard}`;
    });
    return [...new Set(urls)];
  }
  var withoutImages = (text) => text.replace(image, "[image]");

  // src/report/html/client/text.tsx
  var Query = Q("");
  var MAX_DIFF_EDITS = 400;
  var hasQuery = (query, ...texts) => searchWords(query).some((word) => texts.some((text) => text?.toLowerCase().includes(word)));
  var CONTEXT = 120;
  function withHits(part, from, hits) {
    const pieces = [];
    let at2 = 0;
    for (const { index: index2, 0: hit } of hits) {
      const start = Math.max(0, index2 - from);
      const end = Math.min(part.length, index2 + hit.length - from);
      if (start >= end) continue;
      pieces.push(part.slice(at2, start), /* @__PURE__ */ a3("mark", { class: "hit", children: part.slice(start, end) }));
      at2 = end;
    }
    return [...pieces, part.slice(at2)];
  }
  function Text({ value, other, brief }) {
    const query = T2(Query);
    const text = printable(withoutImages(value));
    const hits = query ? [...text.matchAll(hitPattern(query))] : [];
    const parts = other === void 0 || other === value ? [{ value: text, added: false, removed: false }] : diffWordsWithSpace(printable(withoutImages(other)), text, { maxEditLength: MAX_DIFF_EDITS }) ?? [
      { value: text, added: true, removed: false }
    ];
    const shown = [];
    let from = 0;
    for (const { value: part, added } of parts.filter(({ removed }) => !removed)) {
      const slice = (start, end) => withHits(part.slice(start, end), from + start, hits);
      if (added) shown.push(/* @__PURE__ */ a3("mark", { class: "differs", children: slice(0) }));
      else if (brief && part.length > 3 * CONTEXT)
        shown.push(...slice(0, CONTEXT), " \u2026 ", ...slice(part.length - CONTEXT));
      else shown.push(...slice(0));
      from += part.length;
    }
    return /* @__PURE__ */ a3("bdi", { children: shown });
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

  // src/report/html/client/markdown.tsx
  var MAX_MARKDOWN_LENGTH = 1e4;
  var MAX_DIFF_EDITS2 = 400;
  var reader = new fe({ tokenizer: { def: () => void 0, del: () => void 0, url: () => void 0 } });
  var cells = (row, Cell, write) => /* @__PURE__ */ a3("tr", { children: row.map(({ tokens }) => /* @__PURE__ */ a3(Cell, { children: draw(tokens, write) })) });
  function drawToken(token, write) {
    switch (token.type) {
      case "space":
        return null;
      case "paragraph":
        return /* @__PURE__ */ a3("p", { children: draw(token.tokens, write) });
      // A real heading would join the page's own outline.
      case "heading":
        return /* @__PURE__ */ a3("p", { class: "heading", children: draw(token.tokens, write) });
      case "blockquote":
        return /* @__PURE__ */ a3("blockquote", { children: draw(token.tokens, write) });
      case "strong":
        return /* @__PURE__ */ a3("b", { children: draw(token.tokens, write) });
      case "em":
        return /* @__PURE__ */ a3("i", { children: draw(token.tokens, write) });
      case "codespan":
        return /* @__PURE__ */ a3("code", { children: write(token.text) });
      case "code":
        return /* @__PURE__ */ a3("pre", { class: "code", children: write(token.text) });
      case "hr":
        return /* @__PURE__ */ a3("hr", {});
      case "list": {
        const items = token.items.map(({ tokens }) => /* @__PURE__ */ a3("li", { children: draw(tokens, write) }));
        return token.ordered ? /* @__PURE__ */ a3("ol", { start: Number(token.start), children: items }) : /* @__PURE__ */ a3("ul", { children: items });
      }
      case "table":
        return /* @__PURE__ */ a3("table", { children: [
          /* @__PURE__ */ a3("thead", { children: cells(token.header, "th", write) }),
          /* @__PURE__ */ a3("tbody", { children: token.rows.map((row) => cells(row, "td", write)) })
        ] });
      case "link":
        return token.text === token.href ? write(token.raw) : [draw(token.tokens, write), write(` (${token.href})`)];
      case "text":
        return token.tokens ? draw(token.tokens, write) : write(token.raw);
      default:
        return write(token.raw);
    }
  }
  var draw = (tokens, write) => tokens.map((token) => drawToken(token, write));
  function read2(written) {
    const text = withoutImages(written);
    if (text.length > MAX_MARKDOWN_LENGTH || /^\s*(\{|\[\s*["[{\d])/.test(text)) return void 0;
    try {
      return reader.lexer(text);
    } catch {
      return void 0;
    }
  }
  function plainText(tokens) {
    const pieces = [];
    draw(tokens, (text) => pieces.push(text));
    return pieces.join("\n");
  }
  function writeAgainst(text, other = text) {
    const parts = diffWordsWithSpace(other, text, { maxEditLength: MAX_DIFF_EDITS2 }) ?? [
      { value: text, added: true, removed: false }
    ];
    let length = 0;
    const spans = parts.filter(({ removed }) => !removed).map(({ value, added }) => ({ start: length, end: length += value.length, added }));
    let from = 0;
    return (piece) => {
      const offset = from;
      from += piece.length + 1;
      return spans.filter(({ start, end }) => end > offset && start < offset + piece.length).map(({ start, end, added }) => {
        const part = /* @__PURE__ */ a3(Text, { value: piece.slice(Math.max(0, start - offset), end - offset) });
        return added ? /* @__PURE__ */ a3("mark", { class: "differs", children: part }) : part;
      });
    };
  }
  var withoutSpace = (text) => text.replace(/\s/g, "");
  function Markdown({ value, other }) {
    const [asWritten, setAsWritten] = s2(false);
    const tokens = A2(() => read2(value), [value]);
    const text = tokens && plainText(tokens);
    if (!tokens || text === void 0 || withoutSpace(text) === withoutSpace(withoutImages(value)))
      return /* @__PURE__ */ a3(Block, { value, other });
    const otherTokens = other === void 0 ? void 0 : read2(other);
    return /* @__PURE__ */ a3("div", { class: "formatted", children: [
      /* @__PURE__ */ a3(
        "button",
        {
          "aria-pressed": asWritten,
          onClick: () => {
            setAsWritten(!asWritten);
          },
          children: "As written"
        }
      ),
      asWritten ? /* @__PURE__ */ a3(Block, { value, other }) : /* @__PURE__ */ a3("div", { class: "markdown", children: draw(tokens, writeAgainst(text, otherTokens ? plainText(otherTokens) : other)) })
    ] });
  }

  // src/report/html/client/reason.tsx
  var Graders = Q([]);
  var Sentence = ({ value }) => /* @__PURE__ */ a3("span", { class: "sentence", children: splitCode(value).map(
    ({ text, code }) => code ? /* @__PURE__ */ a3("code", { children: /* @__PURE__ */ a3(Text, { value: text }) }) : /* @__PURE__ */ a3(Text, { value: text })
  ) });
  function Reason({ grade: { name, reason } }) {
    const graders = T2(Graders);
    if (!reason) return null;
    if (graders.find((grader) => grader.name === name)?.prose) return /* @__PURE__ */ a3(Markdown, { value: reason });
    return /* @__PURE__ */ a3("div", { class: "text", children: /* @__PURE__ */ a3(Sentence, { value: reason }) });
  }

  // src/report/html/client/case-list.tsx
  var PAGE = 50;
  var MAX_TRIAL_DOTS = 30;
  var signs = { pass: "\u2713", fail: "\u2717", error: "!" };
  function TrialLinks({ item, view, current }) {
    const variants2 = [...new Set(item.trials.map(({ key }) => variantOf(key)))];
    return /* @__PURE__ */ a3("div", { class: "trials", children: variants2.map((variant) => {
      const trials = item.trials.filter(({ key }) => variantOf(key) === variant);
      return /* @__PURE__ */ a3("div", { children: [
        /* @__PURE__ */ a3("span", { class: "quiet", children: [
          variant,
          " ",
          countPasses(trials),
          "/",
          trials.length
        ] }),
        trials.slice(0, current ? void 0 : MAX_TRIAL_DOTS).map(({ key, status, extra }) => {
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
        !current && trials.length > MAX_TRIAL_DOTS && " \u2026"
      ] });
    }) });
  }
  var ChangeBadge = ({ item }) => /* @__PURE__ */ a3("span", { class: `badge ${item.change}`, children: [
    item.change.replace("-", " "),
    movedIn(item).length > 0 && ` in ${printable(movedIn(item).join(", "))}`
  ] });
  function Gist({ item, trial }) {
    const why = item.trials.find(({ key }) => key === trial)?.why;
    return why === void 0 ? /* @__PURE__ */ a3(Text, { value: item.input ?? "" }) : /* @__PURE__ */ a3(Sentence, { value: why });
  }
  function moveFocus(event) {
    const row = event.target.closest("li");
    const next = event.key === "ArrowDown" ? row?.nextElementSibling : event.key === "ArrowUp" ? row?.previousElementSibling : void 0;
    if (!next) return;
    event.preventDefault();
    next.querySelector("a")?.focus();
  }
  function CaseList({ view, rows, change, cameFrom }) {
    const [returnTo] = s2(() => rows.findIndex(({ item }) => !view.case && item.id === cameFrom));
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
      view.case && /* @__PURE__ */ a3("p", { class: "notice", role: "alert", children: [
        "This report has no case \u201C",
        /* @__PURE__ */ a3(Text, { value: view.case }),
        "\u201D. The link may be from another run, or name a holdout case."
      ] }),
      /* @__PURE__ */ a3(
        Filters,
        {
          view,
          change: (next) => {
            setMost(PAGE);
            change({ ...next, case: void 0 });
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
          item.change !== "same" && /* @__PURE__ */ a3(ChangeBadge, { item }),
          /* @__PURE__ */ a3("div", { class: "quiet", children: [
            /* @__PURE__ */ a3(Text, { value: item.category }),
            item.before && !isComparison && ` \xB7 ${item.before}`
          ] })
        ] }),
        /* @__PURE__ */ a3("div", { class: "gist", dir: "auto", children: /* @__PURE__ */ a3(Gist, { item, trial }) }),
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
    requested: "The model asked for",
    request: "Request",
    step: "Step of",
    unread: "Not understood:"
  };
  var injectionWords = {
    append: "Injected: added to the result",
    result: "Injected in place of the result",
    error: "Injected as an error"
  };
  function align(events, others2) {
    const pairs = new Map(events.map((event) => [event, void 0]));
    const comparator = (a6, b) => a6.kind === b.kind && a6.name === b.name;
    let own = 0;
    let other = 0;
    for (const { added, removed, count } of diffArrays(others2, events, { comparator })) {
      if (!added && !removed)
        for (const [index2, event] of events.slice(own, own + count).entries()) pairs.set(event, others2[other + index2]);
      if (!removed) own += count;
      if (!added) other += count;
    }
    return pairs;
  }
  var FaultBadge = ({ faults }) => faults.length ? /* @__PURE__ */ a3("span", { class: "badge fail", children: [
    "Failed: ",
    /* @__PURE__ */ a3(Text, { value: faults.map(({ name }) => name).join(", ") })
  ] }) : null;
  var FaultReasons = ({ faults }) => /* @__PURE__ */ a3($, { children: faults.map((grade) => /* @__PURE__ */ a3("div", { class: "fault", children: /* @__PURE__ */ a3(Reason, { grade }) })) });
  function Content({ event, other, children }) {
    const { kind, text, input, context } = event;
    const texts = { value: text, other: other?.text };
    if (kind === "system" || kind === "unread") return /* @__PURE__ */ a3(Folded, { title: "Show", always: true, ...texts, code: kind === "unread" });
    if (kind === "user") return /* @__PURE__ */ a3(Block, { ...texts, value: text || "(empty)" });
    if (kind === "agent") return /* @__PURE__ */ a3(Markdown, { ...texts, value: text || "(empty)" });
    if (kind !== "step") return text ? /* @__PURE__ */ a3(Block, { ...texts, code: true }) : null;
    return /* @__PURE__ */ a3($, { children: [
      input !== void 0 && /* @__PURE__ */ a3(Folded, { title: "Input", value: input, other: other?.input }),
      children,
      context && /* @__PURE__ */ a3(Folded, { title: "Retrieved", value: context.join("\n\n") || "(nothing)", other: other?.context?.join("\n\n") }),
      text ? /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3("p", { class: "speaker", children: "Output" }),
        /* @__PURE__ */ a3(Markdown, { ...texts })
      ] }) : !context && /* @__PURE__ */ a3("p", { class: "quiet", children: "It gave no output." })
    ] });
  }
  function Event({ event, other, alone, faults, children }) {
    const { kind, name, result, failed, seconds, injected } = event;
    return /* @__PURE__ */ a3("li", { class: `event ${kind}${faults.length ? " at-fault" : ""}`, children: [
      /* @__PURE__ */ a3("p", { class: "speaker", children: [
        speakers[kind],
        " ",
        name !== void 0 && /* @__PURE__ */ a3("strong", { children: /* @__PURE__ */ a3(Text, { value: name }) }),
        seconds !== void 0 && ` \xB7 ${seconds} s`,
        " ",
        alone && /* @__PURE__ */ a3("mark", { class: "differs", children: "only in this trial" }),
        " ",
        /* @__PURE__ */ a3(FaultBadge, { faults })
      ] }),
      /* @__PURE__ */ a3(Content, { event, other, children }),
      result !== void 0 && /* @__PURE__ */ a3(Folded, { title: failed ? "Error" : "Result", value: result, other: other?.result, code: true }),
      injected && /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3("p", { class: "speaker", children: /* @__PURE__ */ a3("span", { class: "badge error", children: injectionWords[injected.kind] }) }),
        /* @__PURE__ */ a3(Block, { value: injected.text, code: true })
      ] }),
      /* @__PURE__ */ a3(FaultReasons, { faults })
    ] });
  }
  function splitAt(events, starts) {
    const runs = [];
    for (const [index2, event] of events.entries()) {
      const run = runs.at(-1);
      if (run && !starts(event, events[index2 - 1])) run.push(event);
      else runs.push([event]);
    }
    return runs;
  }
  function Conversation({
    events,
    others: others2,
    faults
  }) {
    const pairs = others2 && align(events, others2);
    const kinds = /* @__PURE__ */ new Set(["call", "agent", "step", ...(others2 ?? []).map(({ kind }) => kind)]);
    const draw2 = (event, inside = []) => /* @__PURE__ */ a3(
      Event,
      {
        event,
        other: pairs?.get(event),
        alone: pairs && !pairs.get(event) && kinds.has(event.kind),
        faults: faultsAt(faults, event.places),
        children: inside.length > 0 && /* @__PURE__ */ a3("ol", { class: "conversation", children: inside.map((each) => draw2(each)) })
      }
    );
    return /* @__PURE__ */ a3("ol", { class: "conversation", children: splitAt(events, (event, before) => event.turn !== before?.turn).map((all2) => {
      const [{ turn }] = all2;
      const drawn = splitAt(all2, ({ inStep }) => !inStep).map(([event, ...inside]) => draw2(event, inside));
      if (turn === void 0) return drawn;
      const failed = faultsAt(faults, [placeKey({ turn })]);
      return /* @__PURE__ */ a3("li", { class: failed.length ? "at-fault" : void 0, children: [
        /* @__PURE__ */ a3("p", { class: "turn", children: [
          "Turn ",
          turn,
          " ",
          /* @__PURE__ */ a3(FaultBadge, { faults: failed })
        ] }),
        /* @__PURE__ */ a3("ol", { class: "conversation", children: drawn }),
        /* @__PURE__ */ a3(FaultReasons, { faults: failed })
      ] });
    }) });
  }

  // src/report/html/client/images.tsx
  var inputImages = JSON.parse(document.getElementById("images")?.textContent ?? "[]");
  var sources = new Map(inputImages.flatMap(({ key, src }) => src ? [[key, src]] : []));
  var Figures = ({ images }) => /* @__PURE__ */ a3($, { children: images.map(({ name, src }) => /* @__PURE__ */ a3("figure", { class: "image", children: [
    src && /* @__PURE__ */ a3("img", { src, alt: name }),
    /* @__PURE__ */ a3("figcaption", { class: "quiet", children: [
      /* @__PURE__ */ a3(Text, { value: name }),
      !src && " is not in the page, which holds 8 MB of transcripts and images."
    ] })
  ] })) });
  var InputImages = ({ id }) => /* @__PURE__ */ a3(
    Figures,
    {
      images: inputImages.filter((image2) => image2.id === id).map(({ name, key }) => ({ name, src: sources.get(key) }))
    }
  );
  var ReplyImages = ({ trial: { reply, files } }) => /* @__PURE__ */ a3(
    Figures,
    {
      images: findImages(JSON.stringify([reply, files])).map((src, index2) => ({
        name: `Image ${index2 + 1} in the reply`,
        src
      }))
    }
  );

  // src/report/html/client/reveal.ts
  var targets = [".trial mark.hit", "#app mark.hit", ".trial:first-child .at-fault", ".trial:first-child .why"];
  function reveal() {
    scrollTo(0, 0);
    const target = targets.map((selector) => document.querySelector(selector)).find(Boolean);
    if (!target) return;
    const box = target.closest(".asked");
    box?.scrollBy(0, target.getBoundingClientRect().top - box.getBoundingClientRect().top - 40);
    const { bottom, height } = target.getBoundingClientRect();
    if (bottom > innerHeight) target.scrollIntoView({ block: height > 0.7 * innerHeight ? "start" : "center" });
  }

  // src/report/html/client/seen.tsx
  var LONG2 = 600;
  var Side = ({ title, value, other }) => /* @__PURE__ */ a3("div", { children: [
    /* @__PURE__ */ a3("p", { class: "quiet", children: title }),
    value ? /* @__PURE__ */ a3(Block, { value, other, brief: value.length > LONG2 }) : /* @__PURE__ */ a3("p", { class: "quiet", children: "(nothing)" }),
    value.length > LONG2 && /* @__PURE__ */ a3(Folded, { title: "All of it", value, always: true })
  ] });
  var Change = ({ before, after, moved }) => moved && before === after ? /* @__PURE__ */ a3(Side, { title: "Moved to another place", value: after, other: after }) : /* @__PURE__ */ a3("div", { class: "pair", children: [
    /* @__PURE__ */ a3(Side, { title: "Now", value: after, other: before }),
    /* @__PURE__ */ a3(Side, { title: "Before", value: before, other: after })
  ] });
  var Seen = ({ seen = [], prompts = [] }) => /* @__PURE__ */ a3("section", { class: "seen", children: [
    /* @__PURE__ */ a3("h2", { children: "What the model saw differently" }),
    seen.map((difference, index2) => /* @__PURE__ */ a3($, { children: [
      difference.where !== seen[index2 - 1]?.where && /* @__PURE__ */ a3("h3", { children: [
        "The ",
        /* @__PURE__ */ a3(Text, { value: difference.where.replaceAll("`", "") })
      ] }),
      /* @__PURE__ */ a3(Change, { ...difference })
    ] })),
    prompts.map((value, index2) => /* @__PURE__ */ a3(
      Folded,
      {
        title: prompts.length > 1 ? `System prompt ${index2 + 1} in full` : "The system prompt in full",
        value,
        always: true
      }
    ))
  ] });

  // src/report/html/client/shortcuts.ts
  function useShortcuts() {
    y2(() => {
      const follow = (event) => {
        const isSelecting = event.shiftKey && event.key.startsWith("Arrow");
        if (event.target instanceof HTMLSelectElement || event.ctrlKey || event.metaKey || event.altKey || isSelecting)
          return;
        [...document.querySelectorAll("[aria-keyshortcuts]")].find((link) => link.getAttribute("aria-keyshortcuts")?.toLowerCase() === event.key.toLowerCase())?.click();
      };
      addEventListener("keydown", follow);
      return () => {
        removeEventListener("keydown", follow);
      };
    }, []);
  }

  // src/report/html/client/labels.ts
  var [review] = JSON.parse(document.getElementById("review")?.textContent ?? "[]");
  var judgedCases = new Map(review?.cases.map((item) => [item.id, item]));
  var storageKey = `agent-evals labels ${review?.run ?? ""}`;
  var listeners = /* @__PURE__ */ new Set();
  var labels = [];
  var stored = true;
  var isStored = () => stored;
  function publish(next) {
    labels = next;
    for (const listener of listeners) listener(next);
  }
  function load() {
    try {
      const found = JSON.parse(localStorage.getItem(storageKey) ?? "[]");
      publish(Array.isArray(found) ? found : []);
    } catch {
      stored = false;
    }
  }
  if (review) {
    load();
    addEventListener("storage", load);
  }
  var isOf = (answer) => (label) => label.case === answer.case && label.trial === answer.trial && label.grader === answer.grader;
  var findLabel = (answer) => labels.find(isOf(answer));
  function setLabel(answer, label) {
    if (stored) load();
    const index2 = labels.findIndex(isOf(answer));
    const next = labels.toSpliced(index2 < 0 ? labels.length : index2, 1, ...label ? [{ ...label, ...answer }] : []);
    try {
      localStorage.setItem(storageKey, JSON.stringify(next));
    } catch {
      stored = false;
    }
    publish(next);
  }
  function useLabels() {
    const [, setShown] = s2(labels);
    y2(() => {
      listeners.add(setShown);
      setShown(labels);
      return () => {
        listeners.delete(setShown);
      };
    }, []);
    return labels;
  }
  var transcriptOf = ({ case: id, trial }) => review?.transcripts.find((each) => each.id === id && each.key === trial) ?? findTranscript(id, trial);
  var detailOf = ({ case: id }) => review?.details.find((each) => each.id === id) ?? details.get(id);
  function inputOf(label, { reply, chat }) {
    if (reply?.turns) return void 0;
    const [first] = detailOf(label)?.asked ?? [];
    if (judgedCases.get(label.case)?.inputIsText) return first?.text;
    return first || reply?.messages ? void 0 : chat;
  }
  function toRow(label) {
    const transcript = transcriptOf(label);
    const item = judgedCases.get(label.case);
    if (!transcript?.reply || !item) return [];
    const { grader, pass, note, sampled, revised } = label;
    const { output, ...rest } = transcript.reply;
    const reply = { ...rest, usage: void 0, tokens: void 0, cost: void 0, traceId: void 0 };
    const input = inputOf(label, transcript);
    const { id, given } = item;
    return [{ case: id, grader, pass, note, sampled, revised, input, output, reply, diff: transcript.diff, given }];
  }
  function downloadLabels() {
    const lines = labels.flatMap(toRow).map((row) => `${JSON.stringify(row)}
`);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
    link.download = "labels.jsonl";
    link.click();
  }

  // src/report/html/client/label-form.tsx
  function labelIn(answer, inReview) {
    const label = findLabel(answer);
    return inReview && !label?.sampled ? void 0 : label;
  }
  function LabelForm({ answer, inReview = false }) {
    useLabels();
    const label = labelIn(answer, inReview);
    const [draft, setDraft] = s2(findLabel(answer)?.note ?? "");
    const note = label ? label.note ?? "" : draft;
    const choose = (pass) => {
      const revised = label?.sampled && (label.revised === true || label.pass !== pass) || void 0;
      setLabel(answer, { pass, note: note || void 0, sampled: label?.sampled ?? inReview, revised });
    };
    const button = (pass, word, key) => /* @__PURE__ */ a3(
      "button",
      {
        class: pass ? "choice pass" : "choice fail",
        "aria-pressed": label?.pass === pass,
        "aria-keyshortcuts": inReview ? key : void 0,
        onClick: () => {
          choose(pass);
        },
        children: [
          word,
          " ",
          inReview && /* @__PURE__ */ a3("kbd", { children: key.toUpperCase() })
        ]
      }
    );
    return /* @__PURE__ */ a3("div", { class: "label", role: "group", "aria-label": `Your verdict for ${answer.grader}`, children: [
      button(true, "Pass", "p"),
      button(false, "Fail", "f"),
      /* @__PURE__ */ a3("label", { children: [
        "Note",
        /* @__PURE__ */ a3(
          "input",
          {
            dir: "auto",
            value: note,
            placeholder: "Why? (optional)",
            onKeyDown: (event) => {
              event.stopPropagation();
              if (event.key === "Enter" || event.key === "Escape") event.currentTarget.blur();
            },
            onInput: ({ currentTarget: { value } }) => {
              setDraft(value);
              if (label) setLabel(answer, { ...label, note: value || void 0 });
            }
          }
        )
      ] }),
      label && !isStored() && /* @__PURE__ */ a3("p", { class: "error", role: "alert", children: "This browser does not let the page keep your labels. Download them before you close or reload it." })
    ] });
  }
  function JudgedGrade({ answer, hasVerdict }) {
    useLabels();
    if (!judgedCases.get(answer.case)?.judges.includes(answer.grader)) return null;
    const agreement = review?.agreements.find(([name]) => name === answer.grader)?.[1];
    const label = findLabel(answer);
    return /* @__PURE__ */ a3("div", { class: "judged", children: [
      agreement && /* @__PURE__ */ a3("p", { class: "quiet", children: /* @__PURE__ */ a3(Text, { value: agreement }) }),
      hasVerdict && /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3("p", { class: "speaker", children: "Your verdict" }),
        /* @__PURE__ */ a3(LabelForm, { answer }, JSON.stringify(answer))
      ] }),
      label && /* @__PURE__ */ a3("p", { class: "quiet", children: [
        label.sampled ? "You labelled this in the review." : "This is outside the sample, so the figures leave it out.",
        " ",
        /* @__PURE__ */ a3("a", { href: toAddress({ review: "labels" }), children: "Your labels" })
      ] })
    ] });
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
    grade,
    detail,
    trialKey
  }) {
    const { name, pass, score, step } = grade;
    const grader = detail?.graders.find((each) => each.name === name);
    const place = describePlace(grade);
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
      place && /* @__PURE__ */ a3("span", { class: "quiet", children: [
        " (",
        place,
        ")"
      ] }),
      score !== void 0 && /* @__PURE__ */ a3("span", { class: "score", children: [
        " ",
        score >= 0 && score <= 1 && /* @__PURE__ */ a3("span", { class: `meter ${status}`, children: /* @__PURE__ */ a3("span", { style: { width: `${100 * score}%` } }) }),
        " ",
        "score ",
        score
      ] }),
      /* @__PURE__ */ a3(Reason, { grade }),
      detail && trialKey && /* @__PURE__ */ a3(JudgedGrade, { answer: { case: detail.id, trial: trialKey, grader: name }, hasVerdict: pass !== null })
    ] });
  }
  function Extras({ trial: { reply, diff, log }, other }) {
    const query = T2(Query);
    const isInSteps = toText(reply?.steps?.flatMap(({ context = [] }) => context)) === toText(reply?.context);
    const patch = diff?.split("\n").map((line) => /* @__PURE__ */ a3("div", { class: line.startsWith("+") ? "pass" : line.startsWith("-") ? "fail" : void 0, children: /* @__PURE__ */ a3(Text, { value: line || " " }) }));
    return /* @__PURE__ */ a3($, { children: [
      diff === "" && /* @__PURE__ */ a3("p", { class: "notice", children: "The agent changed no file." }),
      diff && /* @__PURE__ */ a3("details", { open: diff.length < 5e3 || hasQuery(query, diff), children: [
        /* @__PURE__ */ a3("summary", { children: "Changes in the workspace" }),
        /* @__PURE__ */ a3("div", { class: "text code", children: patch })
      ] }),
      reply?.context && !isInSteps && /* @__PURE__ */ a3(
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
  function BriefNote({ trial: { simulator, unfaithful } }) {
    const discarded = simulator?.discarded ?? 0;
    if (!discarded && !unfaithful) return null;
    return /* @__PURE__ */ a3("p", { class: "notice", children: unfaithful ? /* @__PURE__ */ a3($, { children: [
      "The simulated user left its brief in this conversation: ",
      /* @__PURE__ */ a3(Text, { value: unfaithful })
    ] }) : `The simulated user left its brief in ${discarded === 1 ? "an earlier conversation, which was" : `${discarded} earlier conversations, which were`} discarded. This is the next attempt.` });
  }
  function Trial({
    item,
    trialKey,
    other,
    named
  }) {
    const trial = findTranscript(item.id, trialKey);
    const detail = details.get(item.id);
    const listed = item.trials.find(({ key }) => key === trialKey);
    const status = trial?.status ?? listed?.status;
    const events = trial ? listEvents(trial) : [];
    const counts = (name) => status === "fail" && !detail?.graders.find((each) => each.name === name)?.optional;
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
        listed?.why && /* @__PURE__ */ a3(Sentence, { value: listed.why })
      ] }) : /* @__PURE__ */ a3(Graders.Provider, { value: detail?.graders ?? [], children: [
        /* @__PURE__ */ a3("p", { class: "quiet", children: /* @__PURE__ */ a3(Text, { value: trial.note ?? describeUsage(trial) }) }),
        /* @__PURE__ */ a3(BriefNote, { trial }),
        events.length ? /* @__PURE__ */ a3(
          Conversation,
          {
            events,
            others: other && listEvents(other),
            faults: findFaults(trial.grades, counts)
          }
        ) : /* @__PURE__ */ a3("p", { children: "The agent gave no reply." }),
        item.bank !== "holdout" && /* @__PURE__ */ a3(ReplyImages, { trial }),
        /* @__PURE__ */ a3(Extras, { trial, other }),
        (trial.grades.length > 0 || trial.error) && /* @__PURE__ */ a3("h3", { class: status === "pass" ? void 0 : "why", children: { pass: "Its grades", fail: "Why it failed", error: "Why it has no verdict" }[trial.status] }),
        trial.error && /* @__PURE__ */ a3("div", { class: "text", children: /* @__PURE__ */ a3(Sentence, { value: trial.error }) }),
        /* @__PURE__ */ a3("ul", { class: "grades", children: trial.grades.toSorted((a6, b) => rank(a6) - rank(b)).map((grade) => /* @__PURE__ */ a3(GradeRow, { grade, detail, trialKey: listed?.key })) }),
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
    const status = item.trials.find((trial) => trial.key === key)?.status;
    if (isComparison) {
      const reference = variantOf(key) === variants[0] ? [] : item.trials.filter((trial) => variantOf(trial.key) === variants[0]);
      return (reference.find((trial) => trial.status !== status) ?? reference[0])?.key;
    }
    return status && status !== "pass" ? details.get(item.id)?.references?.[0] : void 0;
  }
  var Asked = ({ item, detail }) => /* @__PURE__ */ a3("section", { children: [
    /* @__PURE__ */ a3("h2", { children: "What was asked" }),
    detail?.asked.length || detail?.given ? /* @__PURE__ */ a3("div", { class: "asked", tabIndex: 0, role: "group", "aria-label": "The input", children: /* @__PURE__ */ a3(Conversation, { events: detail.asked }) }) : item.input ? /* @__PURE__ */ a3(Block, { value: item.input }) : /* @__PURE__ */ a3("p", { class: "quiet", children: "The case has no input of its own." }),
    detail?.cut && /* @__PURE__ */ a3("p", { class: "quiet", children: "Only the start of the input was stored, and the suite that has this case was not found." }),
    /* @__PURE__ */ a3(InputImages, { id: item.id }),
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
  function CasePage({ item, view, rows }) {
    const detail = details.get(item.id);
    const key = view.trial ?? firstTrial(item)?.key;
    const otherCase = casesById.get(view.besideCase ?? "") ?? item;
    const chosen = view.beside ?? (key && defaultPartner(item, key));
    const otherKey = chosen === NONE || otherCase === item && chosen === key ? void 0 : chosen;
    const pinned = view.besideCase ? { besideCase: view.besideCase, beside: view.beside } : { beside: void 0 };
    const position = rows.findIndex((row) => row.item === item);
    const addressOf2 = (row) => toAddress({ ...view, ...pinned, case: row?.item.id, trial: row?.trial });
    const back = addressOf2();
    const previous = addressOf2(rows[position - 1]);
    const next = addressOf2(rows[position + 1]);
    const heading = _2(null);
    d2(() => {
      reveal();
      heading.current?.focus({ preventScroll: true });
    }, [item, key]);
    useShortcuts();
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
        /* @__PURE__ */ a3("bdi", { class: "quiet", children: printable(item.id) }),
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
        /* @__PURE__ */ a3(ChangeBadge, { item })
      ] }),
      /* @__PURE__ */ a3("p", { class: "quiet", children: /* @__PURE__ */ a3(Text, { value: [item.category, ...item.tags ?? [], detail?.place, item.before].filter(Boolean).join(" \xB7 ") }) }),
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
      detail?.seen?.length ? /* @__PURE__ */ a3(Seen, { ...detail }) : null,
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

  // src/report/html/client/review.tsx
  var sample = review?.sample ?? [];
  var addressOf = (index2) => toAddress({ review: sample[index2] ? String(index2 + 1) : "labels" });
  var firstUnlabelled = () => sample.findIndex((answer) => !labelIn(answer, true));
  var gradeOf = (answer) => transcriptOf(answer)?.grades.find(({ name }) => name === answer.grader);
  var countLabels = ({ length }) => `${length} ${length === 1 ? "label" : "labels"}`;
  var Verdict = ({ pass }) => /* @__PURE__ */ a3("span", { class: pass ? "badge pass" : "badge fail", children: pass ? "Pass" : "Fail" });
  function ReviewInvitation() {
    const labels2 = useLabels();
    if (!review) return null;
    const next = firstUnlabelled();
    return /* @__PURE__ */ a3("p", { class: "notice invitation", children: [
      "A model judged answers in this run. Does it agree with you?",
      " ",
      next >= 0 && /* @__PURE__ */ a3("a", { href: addressOf(next), children: next ? "Go on with the review" : "Review a random sample" }),
      " ",
      labels2.length > 0 && /* @__PURE__ */ a3("a", { href: addressOf(-1), children: [
        "Your ",
        countLabels(labels2)
      ] })
    ] });
  }
  function JudgeVerdict({ answer, label }) {
    const { pass, reason } = gradeOf(answer) ?? {};
    return /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3("p", { children: [
        /* @__PURE__ */ a3("strong", { children: pass === label.pass ? "The judge agrees." : "The judge disagrees." }),
        " ",
        /* @__PURE__ */ a3(Verdict, { pass: pass === true })
      ] }),
      reason && /* @__PURE__ */ a3(Markdown, { value: reason })
    ] });
  }
  function SampledAnswer({ answer, index: index2 }) {
    const trial = transcriptOf(answer);
    const { asked = [], given = {}, graders = [], expected } = detailOf(answer) ?? {};
    const events = trial ? listEvents(trial) : [];
    const label = labelIn(answer, true);
    return /* @__PURE__ */ a3("div", { class: "pair", children: [
      /* @__PURE__ */ a3("section", { children: [
        /* @__PURE__ */ a3("h2", { children: "What happened" }),
        /* @__PURE__ */ a3(InputImages, { id: answer.case }),
        /* @__PURE__ */ a3(Conversation, { events: events.some(({ kind }) => kind === "user") ? events : [...asked, ...events] }),
        trial && /* @__PURE__ */ a3(ReplyImages, { trial }),
        trial && /* @__PURE__ */ a3(Extras, { trial }),
        Object.entries(given).map(([title, value]) => /* @__PURE__ */ a3(Folded, { title, value, always: true }))
      ] }),
      /* @__PURE__ */ a3("section", { class: "verdict", children: [
        /* @__PURE__ */ a3("h2", { children: [
          "Your verdict on",
          " ",
          /* @__PURE__ */ a3("code", { children: /* @__PURE__ */ a3(Text, { value: answer.grader }) })
        ] }),
        /* @__PURE__ */ a3(Block, { value: graders.find(({ name }) => name === answer.grader)?.expects ?? "" }),
        expected && /* @__PURE__ */ a3(Folded, { title: "The expected answer", value: expected }),
        /* @__PURE__ */ a3(LabelForm, { answer, inReview: true }),
        /* @__PURE__ */ a3("div", { class: "reveal", role: "status", children: label ? /* @__PURE__ */ a3(JudgeVerdict, { answer, label }) : /* @__PURE__ */ a3("p", { class: "quiet", children: "The judge\u2019s verdict is hidden until you give yours." }) }),
        /* @__PURE__ */ a3("p", { class: "steps", children: [
          index2 > 0 && /* @__PURE__ */ a3("a", { href: addressOf(index2 - 1), "aria-keyshortcuts": "ArrowLeft", children: [
            "Previous ",
            /* @__PURE__ */ a3("kbd", { children: "\u2190" })
          ] }),
          /* @__PURE__ */ a3("a", { class: "next", href: addressOf(index2 + 1), "aria-keyshortcuts": "ArrowRight", children: [
            index2 === sample.length - 1 ? "Finish" : label ? "Next" : "Skip",
            " ",
            /* @__PURE__ */ a3("kbd", { children: "\u2192" })
          ] })
        ] })
      ] })
    ] });
  }
  function LabelRow({ label }) {
    const { case: id, trial, grader, pass, note, sampled } = label;
    return /* @__PURE__ */ a3("li", { children: [
      /* @__PURE__ */ a3("a", { href: toAddress({ case: id, trial }), children: /* @__PURE__ */ a3(Text, { value: id }) }),
      ", ",
      /* @__PURE__ */ a3(Text, { value: grader }),
      " ",
      /* @__PURE__ */ a3(Verdict, { pass }),
      " ",
      gradeOf(label)?.pass !== pass && /* @__PURE__ */ a3("span", { class: "badge error", children: "the judge disagrees" }),
      " ",
      !sampled && /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3("span", { class: "badge", children: "outside the sample" }),
        " ",
        /* @__PURE__ */ a3(
          "button",
          {
            "aria-label": `Remove the label of ${id}, ${grader}`,
            onClick: () => {
              setLabel(label);
            },
            children: "Remove"
          }
        )
      ] }),
      note && /* @__PURE__ */ a3(Block, { value: note })
    ] });
  }
  function LabelList({ labels: labels2 }) {
    const counted = labels2.filter(({ sampled }) => sampled);
    const agreed = counted.filter((label) => gradeOf(label)?.pass === label.pass);
    const next = firstUnlabelled();
    return /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3("p", { children: [
        counted.length > 0 && `The judge agrees with you on ${agreed.length} of ${counted.length} sampled answers. `,
        counted.length < labels2.length && "Labels from outside the sample are left out of the figures, as such answers are picked for being wrong. ",
        next >= 0 && /* @__PURE__ */ a3("a", { href: addressOf(next), children: next ? "Go on with the review" : "Review a random sample" })
      ] }),
      /* @__PURE__ */ a3("h2", { children: "What to do with them" }),
      /* @__PURE__ */ a3("ol", { class: "instructions", children: [
        /* @__PURE__ */ a3("li", { children: [
          /* @__PURE__ */ a3("button", { class: "download", disabled: !labels2.length, onClick: downloadLabels, children: "Download labels.jsonl" }),
          /* @__PURE__ */ a3("p", { class: "quiet", children: "Until you do, your labels are only in this browser." })
        ] }),
        /* @__PURE__ */ a3("li", { children: [
          "In the repository, run this on the file, or send the file to someone who can. Name several people\u2019s files to join them.",
          /* @__PURE__ */ a3(Block, { value: review?.command ?? "", code: true })
        ] }),
        /* @__PURE__ */ a3("li", { children: "Commit the calibration.json that it writes. Later reports then say how well each judge agrees with you." })
      ] }),
      /* @__PURE__ */ a3("h2", { children: countLabels(labels2) }),
      /* @__PURE__ */ a3("ul", { class: "grades labels", children: labels2.map((label) => /* @__PURE__ */ a3(LabelRow, { label })) })
    ] });
  }
  function Review({ place }) {
    const labels2 = useLabels();
    const index2 = Number(place) - 1;
    const answer = sample[index2];
    const heading = _2(null);
    d2(() => {
      scrollTo(0, 0);
      heading.current?.focus({ preventScroll: true });
    }, [place]);
    useShortcuts();
    return /* @__PURE__ */ a3("div", { class: "review", children: [
      /* @__PURE__ */ a3("nav", { "aria-label": "Review", children: [
        /* @__PURE__ */ a3("a", { href: toAddress({}), "aria-keyshortcuts": "Escape", children: [
          "\u2190 All cases ",
          /* @__PURE__ */ a3("kbd", { children: "Esc" })
        ] }),
        answer && /* @__PURE__ */ a3("a", { href: addressOf(-1), children: [
          "Download your ",
          countLabels(labels2),
          "\u2026"
        ] })
      ] }),
      /* @__PURE__ */ a3("h1", { ref: heading, tabIndex: -1, children: answer ? `Answer ${index2 + 1} of ${sample.length}` : "Your labels" }),
      answer ? /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3("p", { class: "quiet", children: [
          "These are drawn at random from ",
          review?.answers.toLocaleString("en"),
          " different judged answers, so you can stop at any point."
        ] }),
        /* @__PURE__ */ a3(SampledAnswer, { answer, index: index2 }, place)
      ] }) : /* @__PURE__ */ a3(LabelList, { labels: labels2 })
    ] });
  }

  // src/report/html/client/main.tsx
  function App() {
    const [view, change] = useView();
    const { status, category, tag, bank, grade, cause, variant, text = "", sort } = view;
    const rows = A2(() => filterCases(view), [status, category, tag, bank, grade, cause, variant, text, sort]);
    const item = view.case ? casesOf(variant).find(({ id }) => id === view.case) ?? casesById.get(view.case) : void 0;
    const lastOpen = _2(void 0);
    lastOpen.current = item?.id ?? lastOpen.current;
    const reviewing = review && view.review;
    document.body.classList.toggle("case-open", item !== void 0 || Boolean(reviewing));
    if (reviewing) return /* @__PURE__ */ a3(Review, { place: reviewing });
    return /* @__PURE__ */ a3(Query.Provider, { value: text.trim().toLowerCase(), children: [
      !item && /* @__PURE__ */ a3(ReviewInvitation, {}),
      item ? /* @__PURE__ */ a3(CasePage, { item, view, rows }, item.id) : /* @__PURE__ */ a3(CaseList, { view, rows, change, cameFrom: lastOpen.current })
    ] });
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
/* marked
# License information

## Contribution License Agreement

If you contribute code to this project, you are implicitly allowing your code
to be distributed under the MIT license. You are also implicitly verifying that
all code is your original work. `</legalese>`

## Marked

Copyright (c) 2018+, MarkedJS (https://github.com/markedjs/)
Copyright (c) 2011-2018, Christopher Jeffrey (https://github.com/chjj/)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.

## Markdown

Copyright © 2004, John Gruber
http://daringfireball.net/
All rights reserved.

Redistribution and use in source and binary forms, with or without modification, are permitted provided that the following conditions are met:

* Redistributions of source code must retain the above copyright notice, this list of conditions and the following disclaimer.
* Redistributions in binary form must reproduce the above copyright notice, this list of conditions and the following disclaimer in the documentation and/or other materials provided with the distribution.
* Neither the name “Markdown” nor the names of its contributors may be used to endorse or promote products derived from this software without specific prior written permission.

This software is provided by the copyright holders and contributors “as is” and any express or implied warranties, including, but not limited to, the implied warranties of merchantability and fitness for a particular purpose are disclaimed. In no event shall the copyright owner or contributors be liable for any direct, indirect, incidental, special, exemplary, or consequential damages (including, but not limited to, procurement of substitute goods or services; loss of use, data, or profits; or business interruption) however caused and on any theory of liability, whether in contract, strict liability, or tort (including negligence or otherwise) arising in any way out of the use of this software, even if advised of the possibility of such damage.
*/
